// Keeps a canvas showing a scene: sharp at any size, pixel ratio and zoom and on paper, in the
// page's palette, and painted again only where it changes.
import { follow, type Motion, type Pose, poseAt } from "./motion.ts";
import { Painter } from "./painter.ts";
import { PALETTES } from "./palette.ts";
import { type Scene, sizeOf, upTo } from "./scene.ts";
import type { Table } from "./table.ts";

const MOST_PIXELS = 3072;
const PRINT_RATIO = 4;
const KEPT_PAINTERS = 4;
const ZOOM_REST_MS = 120;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const surfaces = new Map<Element, Surface>();
/** Boards of one size share their pictures, as in a list. */
const painters = new Map<string, Painter>();
let isPrinting = false;

function painterFor(table: Table): Painter {
  const key = JSON.stringify(table);
  const painter = painters.get(key) ?? new Painter(table);
  painters.set(key, painter);
  if (painters.size > KEPT_PAINTERS) painters.delete(painters.keys().next().value as string);
  return painter;
}

/** All that can differ between two paintings of a square. */
function lookOf(scene: Scene, square: number): string {
  const { discs, last, turn, dots, flipped, preview } = scene;
  const signs = [square === last, flipped?.includes(square)];
  return `${discs[square]}${signs}${dots?.includes(square) && turn}${preview?.includes(square) && turn}`;
}

export function markIds({ marks = [] }: Scene): string {
  return marks.map(({ id }) => id).join(";");
}

export class Surface {
  private painter?: Painter;
  private readonly motions = new Map<number, Motion>();
  private frame = 0;

  /** The squares are painted under `felt`, which the style sheet places. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly felt: HTMLElement,
    private scene: Scene,
  ) {
    surfaces.set(canvas, this);
    sizes.observe(canvas);
    // A phone may take a hidden tab's pictures away.
    canvas.addEventListener("contextrestored", () => {
      painters.clear();
      this.fit();
    });
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    sizes.unobserve(this.canvas);
    surfaces.delete(this.canvas);
    // Safari counts a canvas against its limit until it is collected.
    this.canvas.width = 0;
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (!this.painter) return;
    const tableOf = (it: Scene): string => `${sizeOf(it)}${it.coordinates}${it.turned}`;
    if (tableOf(before) !== tableOf(scene)) {
      this.motions.clear();
      this.fit();
      return;
    }
    const changed = upTo(scene.discs.length).filter(
      (at) => lookOf(before, at) !== lookOf(scene, at),
    );
    const moving = [...this.motions.keys()];
    if (before.discs !== scene.discs) follow(this.motions, before, scene, performance.now());
    if (stillness.matches) this.motions.clear();
    if (markIds(before) !== markIds(scene)) this.paint();
    else if (changed.length > 0) this.paint([...changed, ...moving]);
  }

  /** Measures the board, and paints it afresh if it needs other pictures than it has. */
  fit(): void {
    const { canvas, scene } = this;
    const style = getComputedStyle(canvas);
    const width = Number.parseFloat(style.width);
    if (!(width >= 1)) return;
    const wanted = isPrinting ? PRINT_RATIO : devicePixelRatio * zoomOn(canvas);
    const pixels = Math.min(Math.round(width * wanted), MOST_PIXELS);
    const ratio = pixels / width;
    const name = style.getPropertyValue("--board-palette").trim() as keyof typeof PALETTES;
    const painter = painterFor({
      pixels,
      rim: Math.round(Number.parseFloat(getComputedStyle(this.felt).left) * ratio),
      ratio: Math.round(ratio * 20) / 20,
      size: sizeOf(scene),
      palette: PALETTES[name] ?? PALETTES.light,
      coordinates: scene.coordinates,
      turned: scene.turned,
    });
    if (isPrinting) this.motions.clear();
    if (painter === this.painter) return;
    this.painter = painter;
    canvas.width = canvas.height = pixels;
    this.paint();
  }

  private paint(squares?: number[]): void {
    const nowMs = performance.now();
    const poses = new Map<number, Pose>();
    for (const [square, motion] of this.motions) {
      const pose = poseAt(motion, nowMs);
      if (pose) poses.set(square, pose);
      else this.motions.delete(square);
    }
    const pen = this.canvas.getContext("2d");
    if (pen) this.painter?.paint(pen, this.scene, poses, squares);
    cancelAnimationFrame(this.frame);
    if (poses.size > 0) this.frame = requestAnimationFrame(() => this.paint([...poses.keys()]));
  }
}

/** A pinch enlarges the pixels, so a board that is in view is given more of them. */
function zoomOn(canvas: Element): number {
  const { scale = 1, offsetTop = 0, height = 0 } = visualViewport ?? {};
  if (scale <= 1) return 1;
  const { top, bottom } = canvas.getBoundingClientRect();
  return bottom > offsetTop && top < offsetTop + height ? scale : 1;
}

function fitAll(): void {
  for (const surface of surfaces.values()) surface.fit();
}

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) surfaces.get(target)?.fit();
});

function watchPixelRatio(): void {
  fitAll();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", watchPixelRatio, { once: true });
}

let zoomTimer = 0;
function fitAtRest({ type }: Event): void {
  if (type === "scroll" && visualViewport?.scale === 1) return;
  clearTimeout(zoomTimer);
  zoomTimer = window.setTimeout(fitAll, ZOOM_REST_MS);
}

watchPixelRatio();
for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fitAtRest);
addEventListener("scroll", fitAtRest, true);
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting = type === "beforeprint";
    fitAll();
  });
}
matchMedia("(forced-colors: active)").addEventListener("change", fitAll);
new MutationObserver(fitAll).observe(document.documentElement, { attributes: true });
