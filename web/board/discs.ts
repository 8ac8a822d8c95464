// How a disc looks, lying and in the air. It is drawn round the origin, where a square is 100 wide.
import { circle, glow, shaded } from "./pen.ts";
import type { Color, Pen } from "./scene.ts";

export const RADIUS = 41;
const THICKNESS = 13;
const LOOKS = {
  black: { face: ["#565b5f", "#24282a", "#111314", "#070808"], edge: "#050505", rim: "#26292b" },
  white: { face: ["#fff", "#f8f6ef", "#e4e1d5", "#c2beae"], edge: "#9f9c8f", rim: "#d5d2c5" },
};

export function drawShadow(pen: Pen): void {
  circle(pen, 0, 0, 48, glow(pen, 0, 0, 34, 48, ["#0009", "#0003", "#0000"]));
}

export function drawFace(pen: Pen, color: Color, isStark = false): void {
  const [own, other] = color === "black" ? ["#000", "#fff"] : ["#fff", "#000"];
  if (isStark) {
    circle(pen, 0, 0, RADIUS + 2, other);
    circle(pen, 0, 0, RADIUS - 1.5, own);
    return;
  }
  circle(pen, 0, 0, RADIUS, glow(pen, -11, -19, 0, 70, LOOKS[color].face));
  // The bevel catches the light above, and the felt's glow below.
  const bevel = color === "black" ? ["#fff4", "#fff1", "#bfd3"] : ["#fff", "#fff3", "#0001"];
  circle(pen, 0, 0, RADIUS - 1.6, shaded(pen.createLinearGradient(-15, -38, 15, 38), bevel), 2);
}

export function drawLying(pen: Pen, color: Color, isStark = false): void {
  if (!isStark) {
    pen.translate(0, 5);
    drawShadow(pen);
    pen.translate(0, -5);
    circle(pen, 0, 3.4, RADIUS, LOOKS[color].edge);
  }
  drawFace(pen, color, isStark);
}

export function drawDot(pen: Pen, color: Color): void {
  circle(pen, 0, 0, 15, color === "black" ? "#a9d4b6" : "#06120b");
  circle(pen, 0, 0, 12.4, color === "black" ? "#0a1a11" : "#f4f6ee");
}

/**
 * The rim of a disc that is rolling along the x axis, half black and half white like a real one.
 * `tilt` runs from 0 to π. Returns where the middle of the upper face then is.
 */
export function drawRim(pen: Pen, upper: Color, tilt: number): number {
  const half = (THICKNESS / 2) * Math.sin(tilt) * (tilt < Math.PI / 2 ? 1 : -1);
  const across = RADIUS * Math.abs(Math.cos(tilt));
  const lower = upper === "black" ? "white" : "black";
  for (const [color, from] of [
    [lower, -half],
    [upper, 0],
  ] as const) {
    const [left, right] = [Math.min(from, from + half), Math.max(from, from + half)];
    pen.beginPath();
    pen.ellipse(right, 0, across, RADIUS, 0, -Math.PI / 2, Math.PI / 2);
    pen.ellipse(left, 0, across, RADIUS, 0, Math.PI / 2, -Math.PI / 2);
    pen.fillStyle = LOOKS[color].rim;
    pen.fill();
  }
  return half;
}
