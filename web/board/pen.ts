// Small helpers for drawing on a canvas.
import type { Pen } from "./scene.ts";

export type Paint = string | CanvasGradient;

/** A square picture of its own, to be copied from. */
export function sprite(pixels: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  return canvas;
}

/** Spreads the colours evenly. */
export function shaded(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [at, color] of colors.entries())
    gradient.addColorStop(at / (colors.length - 1), color);
  return gradient;
}

export function glow(
  pen: Pen,
  x: number,
  y: number,
  from: number,
  to: number,
  colors: string[],
): CanvasGradient {
  return shaded(pen.createRadialGradient(x, y, from, x, y, to), colors);
}

/** Filled, or only a ring if it is given a line's width. */
export function circle(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  paint: Paint,
  line = 0,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fillStyle = pen.strokeStyle = paint;
  pen.lineWidth = line;
  if (line) pen.stroke();
  else pen.fill();
}

export function setFont(pen: Pen, weight: number, size: number): void {
  pen.font = `${weight} ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
}
