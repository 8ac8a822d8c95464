// Tells each canvas how many pixels and which palette it needs, whenever either may have changed:
// with its size, the pixel ratio, a pinch, the theme, or printing.
import { PALETTES, type Palette } from "./palette.ts";

const MOST_PIXELS = 3072;
const PRINT_RATIO = 4;
const ZOOM_REST_MS = 120;

export interface Fit {
  pixels: number;
  /** How many of them make one CSS pixel. */
  ratio: number;
  /** How many of them lie between the canvas's edge and a board's squares. */
  rim: number;
  palette: Palette;
  isPrinting: boolean;
}

const watched = new Map<Element, { felt?: Element; paint(fit: Fit): void }>();
let isPrinting = false;
let zoomTimer = 0;

/** A pinch enlarges the pixels, so what is in view is given more of them. */
function zoomOn(canvas: Element): number {
  const { scale = 1, offsetTop = 0, height = 0 } = visualViewport ?? {};
  if (scale <= 1) return 1;
  const { top, bottom } = canvas.getBoundingClientRect();
  return bottom > offsetTop && top < offsetTop + height ? scale : 1;
}

function measure(canvas: Element): Fit | undefined {
  const felt = watched.get(canvas)?.felt;
  const style = getComputedStyle(canvas);
  const width = Number.parseFloat(style.width);
  if (!(width >= 1) || !canvas.clientWidth) return undefined;
  const wanted = isPrinting ? PRINT_RATIO : devicePixelRatio * zoomOn(canvas);
  const pixels = Math.min(Math.round(width * wanted), MOST_PIXELS);
  const name = style.getPropertyValue("--board-palette").trim() as keyof typeof PALETTES;
  const ratio = pixels / width;
  const rim = felt ? Math.round(Number.parseFloat(getComputedStyle(felt).left) * ratio) : 0;
  return { pixels, ratio, rim, palette: PALETTES[name] ?? PALETTES.light, isPrinting };
}

export function refit(canvases = [...watched.keys()]): void {
  // All are measured first, since painting one may call for a new layout.
  const fits = canvases.map(measure);
  for (const [at, fit] of fits.entries()) if (fit) watched.get(canvases[at] as Element)?.paint(fit);
}

const sizes = new ResizeObserver((entries) => refit(entries.map(({ target }) => target)));

/** `paint` is first called before the canvas is seen. Returns how to stop. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  paint: (fit: Fit) => void,
  felt?: Element,
): () => void {
  watched.set(canvas, { felt, paint });
  sizes.observe(canvas);
  return () => {
    sizes.unobserve(canvas);
    watched.delete(canvas);
    // Safari counts a canvas against its limit until it is collected.
    canvas.width = 0;
  };
}

function refitAll(): void {
  refit();
}

function watchPixelRatio(): void {
  refit();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", watchPixelRatio, { once: true });
}

function refitAtRest({ type }: Event): void {
  if (type === "scroll" && visualViewport?.scale === 1) return;
  clearTimeout(zoomTimer);
  zoomTimer = window.setTimeout(refitAll, ZOOM_REST_MS);
}

watchPixelRatio();
for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, refitAtRest);
addEventListener("scroll", refitAtRest, true);
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting = type === "beforeprint";
    refit();
  });
}
matchMedia("(forced-colors: active)").addEventListener("change", refitAll);
new MutationObserver(refitAll).observe(document.documentElement, { attributes: true });
