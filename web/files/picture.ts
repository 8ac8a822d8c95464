// Draws the game as a picture to send. It looks the same whatever the sender's theme.
import { drawLying, RADIUS } from "../board/discs.ts";
import { numbers } from "../board/marks.ts";
import { Painter } from "../board/painter.ts";
import { PALETTES } from "../board/palette.ts";
import { sprite } from "../board/pen.ts";
import { type Color, type Pen, sizeOf } from "../board/scene.ts";

export interface Scene {
  /** 64 of X, O and -, from a1 to h8. */
  discs: string;
  last: number;
  /** The squares to number, in the order played. */
  numbered: number[];
  sides: Record<Color, { name: string; discs: number }>;
  caption: string;
  signature: string;
}

export const WIDTH = 1080;
export const HEIGHT = 1350;
const MARGIN = 52;
const RIM = 40;
const FRAME = WIDTH - 2 * MARGIN;
const FRAME_TOP = 204;
const INK = "#1f2622";
const SOFT_INK = "#575e57";

interface Lettering {
  size: number;
  weight: number;
  color: string;
  align?: CanvasTextAlign;
  /** A text wider than this is made smaller, and then cut short. */
  room?: number;
}

function setFont(pen: Pen, weight: number, size: number): void {
  pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

/** A name too wide for one line is parted at the space nearest its middle. */
function inLines(pen: Pen, name: string, { weight, size, room = WIDTH }: Lettering): string[] {
  setFont(pen, weight, size);
  const offCentre = (at: number): number => Math.abs(at - name.length / 2);
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [space] = spaces.sort((left, right) => offCentre(left) - offCentre(right));
  if (space === undefined || pen.measureText(name).width <= room) return [name];
  return [name.slice(0, space), name.slice(space + 1)];
}

function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, weight, color, align = "center", room = WIDTH - 2 * MARGIN } = lettering;
  const fits = (candidate: string): boolean => pen.measureText(candidate).width <= room;
  for (const scale of [1, 0.88, 0.76]) {
    setFont(pen, weight, size * scale);
    if (fits(text)) break;
  }
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  let shown = text;
  while (!fits(shown) && letters.pop()) shown = `${letters.join("").trimEnd()}…`;
  pen.fillStyle = color;
  pen.textAlign = align;
  // Centred on the height of a digit, which every font and browser agrees on.
  pen.fillText(shown, x, y + pen.measureText("0").actualBoundingBoxAscent / 2);
}

function drawDisc(pen: Pen, color: Color, x: number, y: number, radius: number): void {
  pen.save();
  pen.setTransform(radius / RADIUS, 0, 0, radius / RADIUS, x, y);
  drawLying(pen, color);
  pen.restore();
}

function drawBoard(pen: Pen, { discs, last, numbered }: Scene): void {
  const scene = { discs, last, marks: numbers(numbered) };
  const table = { pixels: FRAME, rim: RIM, ratio: 2, size: sizeOf(scene), coordinates: true };
  const painter = new Painter({ ...table, palette: PALETTES.light });
  const board = sprite(FRAME, (own) => painter.paint(own, scene));
  pen.shadowColor = "rgb(0 0 0 / 0.4)";
  pen.shadowBlur = 28;
  pen.shadowOffsetY = 14;
  pen.drawImage(board, MARGIN, FRAME_TOP);
}

function drawPlayers(pen: Pen, { sides }: Scene): void {
  const [middle, y] = [WIDTH / 2, FRAME_TOP / 2 + 4];
  const count = { size: 68, weight: 700, color: INK };
  write(pen, ":", middle, y - 6, { ...count, weight: 400, color: SOFT_INK });
  for (const color of ["black", "white"] as const) {
    const outward = color === "black" ? -1 : 1;
    const at = (distance: number): number => middle + outward * distance;
    const [inner, outer] =
      outward < 0 ? (["right", "left"] as const) : (["left", "right"] as const);
    drawDisc(pen, color, at(FRAME / 2 - 38), y - 2, 36);
    write(pen, String(sides[color].discs), at(26), y, { ...count, align: inner });
    const name = { size: 42, weight: 600, color: INK, align: outer, room: 280 };
    const lines = inLines(pen, sides[color].name, name);
    lines.forEach((line, row) => {
      const size = lines.length > 1 ? 36 : name.size;
      write(pen, line, at(FRAME / 2 - 94), y + (row - (lines.length - 1) / 2) * 46, {
        ...name,
        size,
      });
    });
  }
}

/** A PNG as a data URL, or null where the browser will not draw. */
export function drawPicture(scene: Scene): string | null {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEIGHT];
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return null;
  pen.fillStyle = "#f3eee3";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  drawPlayers(pen, scene);
  const foot = FRAME_TOP + FRAME;
  write(pen, scene.caption, WIDTH / 2, foot + 68, { size: 42, weight: 700, color: INK });
  write(pen, scene.signature, WIDTH / 2, foot + 124, { size: 27, weight: 500, color: SOFT_INK });
  drawBoard(pen, scene);
  // toBlob would wait up to a second for Chromium to fall idle.
  const url = canvas.toDataURL();
  return url.startsWith("data:image/png") ? url : null;
}
