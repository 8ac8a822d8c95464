// How the coach's marks look on a board. Each kind has its own shape, and the tone says only whether
// the board is the bad one or the good one.
import { crosses, outline, rings, TONES, type Tone, ticks } from "../board/marks.ts";
import { circle } from "../board/pen.ts";
import type { Color, Mark } from "../board/scene.ts";
import type { CoachMark, Picture } from "./answers.ts";

/** A side's dots, large enough to be counted on a small board. */
function largeDots(squares: number[], color: Color, tone: Tone): Mark {
  return {
    id: `dots ${squares} ${color}`,
    draw(pen, centreOf) {
      for (const [x, y] of squares.map(centreOf)) {
        circle(pen, x, y, 33, "#0b1410d0");
        circle(pen, x, y, 29, TONES[tone]);
        circle(pen, x, y, 15, "#0b1410");
        if (color === "white") circle(pen, x, y, 12, "#f4f6ee");
      }
    },
  };
}

/** An outline whose inside is coloured enough to stand out on a small board. */
function lit(squares: number[], tone: Tone): Mark {
  const edge = outline(squares, tone);
  return {
    id: edge.id,
    draw(pen, centreOf, scene) {
      pen.fillStyle = `${TONES[tone]}50`;
      for (const [x, y] of squares.map(centreOf)) pen.fillRect(x - 50, y - 50, 100, 100);
      edge.draw(pen, centreOf, scene);
    },
  };
}

function ringed(squares: number[], tone: Tone): Mark {
  const [ground, ring] = [lit(squares, tone), rings(squares, tone)];
  return {
    id: ring.id,
    draw(...tools) {
      ground.draw(...tools);
      ring.draw(...tools);
    },
  };
}

const SHAPES: Record<CoachMark["kind"], (squares: number[], tone: Tone, turn: Color) => Mark> = {
  target: (squares, tone) => ringed(squares, tone === "idea" ? "pointer" : tone),
  barred: crosses,
  given: (squares) => crosses(squares, "plain"),
  discs: lit,
  area: lit,
  safe: (squares, tone) => ticks(squares, tone === "idea" ? "pointer" : tone),
  moves: (squares, tone, turn) => largeDots(squares, turn, tone),
};

/** The first mark is the main one, so it goes on top. */
export function drawMarks({ marks, turn }: Picture, tone: Tone = "idea"): Mark[] {
  return marks.map(({ kind, squares }) => SHAPES[kind](squares, tone, turn)).reverse();
}

export function markedSquares({ marks }: Picture): number[] {
  return [...new Set(marks.flatMap(({ squares }) => squares))];
}

/** For a reason that compares two counts. */
export function countOf({ marks }: Picture): number {
  return marks[0]?.squares.length ?? 0;
}
