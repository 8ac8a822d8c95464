// The empty board: wood, coordinates, felt and lines, all on whole pixels.
import type { Palette } from "./palette.ts";
import { circle, glow, setFont, shaded, sprite } from "./pen.ts";
import { type Pen, upTo } from "./scene.ts";

/** Lengths are in the canvas's pixels. */
export interface Table {
  pixels: number;
  rim: number;
  /** How many of them make one CSS pixel. */
  ratio: number;
  size: number;
  palette: Palette;
  coordinates?: boolean;
  turned?: boolean;
}

const GRAIN_PIXELS = 128;

/** Where the line before that column or row lies. */
export function lineAt({ pixels, rim, size }: Table, line: number): number {
  return Math.round(rim + ((pixels - 2 * rim) * line) / size);
}

export function lineWidth({ ratio }: Table): number {
  return Math.max(1, Math.round(ratio));
}

function drawGrain(pen: Pen): void {
  const grain = new ImageData(GRAIN_PIXELS, GRAIN_PIXELS);
  let seed = 1;
  for (let at = 0; at < grain.data.length; at += 4) {
    seed = (seed * 48271) % 0x7fffffff;
    grain.data.fill(seed & 64 ? 255 : 0, at, at + 3);
    grain.data[at + 3] = seed % (seed & 64 ? 9 : 19);
  }
  pen.putImageData(grain, 0, 0);
}

function drawWood(pen: Pen, table: Table): void {
  const { pixels, rim, ratio, size, palette } = table;
  pen.beginPath();
  pen.roundRect(0, 0, pixels, pixels, pixels * 0.026);
  pen.clip();
  pen.fillStyle = shaded(pen.createLinearGradient(0, 0, pixels / 2, pixels), palette.wood);
  pen.fill();
  pen.strokeStyle = shaded(pen.createLinearGradient(0, 0, 0, pixels), ["#fff3", "#fff1", "#0008"]);
  pen.lineWidth = pixels * 0.006;
  pen.stroke();
  if (!table.coordinates) return;
  const height = Math.min(rim * 0.8, 14 * ratio);
  setFont(pen, 600, height);
  pen.fillStyle = palette.coordinates;
  for (const line of upTo(size)) {
    const middle = lineAt(table, (table.turned ? size - 1 - line : line) + 0.5);
    pen.fillText("abcdefgh".charAt(line), middle, rim / 2 + height * 0.28);
    pen.fillText(`${line + 1}`, rim / 2, middle + height * 0.36);
  }
}

function drawFelt(pen: Pen, table: Table): void {
  const { pixels, ratio, size, palette } = table;
  const [start, thin] = [lineAt(table, 0), lineWidth(table)];
  const width = lineAt(table, size) - start;
  pen.fillStyle = "#0009";
  pen.fillRect(start - thin, start - thin, width + 2 * thin, width + 2 * thin);
  pen.beginPath();
  pen.rect(start, start, width, width);
  pen.clip();
  pen.fillStyle = glow(pen, pixels * 0.42, pixels * 0.32, 0, pixels * 0.75, palette.felt);
  pen.fill();
  if (!palette.isStark) {
    const grain = pen.createPattern(sprite(GRAIN_PIXELS, drawGrain), "repeat");
    grain?.setTransform(new DOMMatrix().scale(Math.max(1, ratio * 0.6)));
    pen.fillStyle = grain ?? "#0000";
    pen.fill();
    // The frame's shadow, deepest under its upper side.
    const depth = pixels * 0.016;
    for (const turn of upTo(4)) {
      const shade = [turn ? "#0004" : "#0007", "#0001", "#0000"];
      pen.fillStyle = shaded(pen.createLinearGradient(0, start, 0, start + depth), shade);
      pen.fillRect(0, start, pixels, depth);
      pen.transform(0, 1, -1, 0, pixels, 0);
    }
  }
  pen.beginPath();
  for (const line of upTo(size).slice(1)) {
    pen.rect(lineAt(table, line) - thin, start, thin, width);
    pen.rect(start, lineAt(table, line) - thin, width, thin);
  }
  pen.fillStyle = palette.grid;
  pen.fill();
  // The four points that mark the inner square of a real board.
  const points = [2, size - 2].map((line) => lineAt(table, line) - thin / 2);
  for (const x of points) for (const y of points) circle(pen, x, y, pixels * 0.0065, palette.grid);
}

export function drawTable(pen: Pen, table: Table): void {
  drawWood(pen, table);
  drawFelt(pen, table);
}
