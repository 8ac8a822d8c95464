// Keeps a canvas showing a scene, and paints again only where that changes.
import { follow, type Motion, type Pose, poseAt } from "./motion.ts";
import { Painter } from "./painter.ts";
import { type Scene, sizeOf, upTo } from "./scene.ts";
import { type Fit, keepSharp, refit } from "./sharpness.ts";
import type { Table } from "./table.ts";

const KEPT_PAINTERS = 4;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** Boards of one size share their pictures, as in a list. */
const painters = new Map<string, Painter>();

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
  private readonly stop: () => void;

  /** The squares are painted under `felt`, which the style sheet places. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly felt: HTMLElement,
    private scene: Scene,
  ) {
    this.stop = keepSharp(canvas, (fit) => this.fit(fit));
    // A phone may take a hidden tab's pictures away.
    canvas.addEventListener("contextrestored", () => {
      painters.clear();
      refit();
    });
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.stop();
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (!this.painter) return;
    const tableOf = (it: Scene): string => `${sizeOf(it)}${it.coordinates}${it.turned}`;
    if (tableOf(before) !== tableOf(scene)) {
      this.motions.clear();
      refit([this.canvas]);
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

  /** Paints afresh if the board needs other pictures than it has. */
  private fit({ pixels, ratio, palette, isPrinting }: Fit): void {
    const { canvas, scene } = this;
    const painter = painterFor({
      pixels,
      rim: Math.round(Number.parseFloat(getComputedStyle(this.felt).left) * ratio),
      ratio: Math.round(ratio * 20) / 20,
      size: sizeOf(scene),
      palette,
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
