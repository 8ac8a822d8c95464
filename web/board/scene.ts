// What a board is told to show. A square is a number, from 0 for a1, along each row in turn.

export type Color = "black" | "white";
export type Pen = CanvasRenderingContext2D;
export type Point = [x: number, y: number];

/** Something drawn over the discs; marks.ts has the kinds. */
export interface Mark {
  /** Two marks with one id look the same. */
  id: string;
  /** The square that it writes on, which therefore shows no dot or sign of its own. */
  writesOn?: number;
  /** Draws where a square is 100 units wide. */
  draw(pen: Pen, centreOf: (square: number) => Point, scene: Scene): void;
}

export interface Scene {
  /** X, O or - for each square: 64 letters, or 36 for the small board. */
  discs: string;
  /** Whose dots they are. */
  turn?: Color | null;
  dots?: number[];
  /** The yellow square. */
  last?: number;
  /** The discs that keep a quiet mark. */
  flipped?: number[];
  /** A move that is only being thought of: its square and the discs that it would turn. */
  preview?: number[];
  marks?: Mark[];
  coordinates?: boolean;
  /** As seen from across the table, with a1 at the bottom right. */
  turned?: boolean;
}

export function sizeOf({ discs }: Scene): number {
  return Math.sqrt(discs.length);
}

export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

export function colorAt(discs: string, square: number): Color | null {
  const letter = discs[square];
  return letter === "X" ? "black" : letter === "O" ? "white" : null;
}

export function nameOf(square: number, size = 8): string {
  return `${"abcdefgh"[square % size]}${Math.floor(square / size) + 1}`;
}

/** Where a square is shown, counted like the squares from the top left; and the other way round. */
export function placeOf(scene: Scene, square: number): number {
  return scene.turned ? scene.discs.length - 1 - square : square;
}

/** The column and row in which a square is shown. */
export function cellOf(scene: Scene, square: number): Point {
  const [place, size] = [placeOf(scene, square), sizeOf(scene)];
  return [place % size, Math.floor(place / size)];
}
