// The board of one move: before it, with both choices on it, or some way down the line of either.
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { ghost, outline, type Tone } from "../board/marks.ts";
import { colorAt, upTo } from "../board/scene.ts";
import type { ReviewedMove, Step } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import { type Say, useSay } from "../core/words.ts";
import { sideName } from "../play/Card.tsx";
import { Badge, SIGN_OF, type Sign } from "./Badge.tsx";
import "./move-board.css";

const SQUARES = upTo(64);
const TONES: Partial<Record<Sign, Tone>> = { best: "good", costly: "bad" };

export interface Choice {
  kind: "played" | "other";
  square: number;
  sign: Sign;
  /** The key of its label. */
  key: string;
  line: Step[];
}

/** The move that was played, and the one that the coach compares it with. */
export function choicesOf({ move, grade, playedLine, otherLine }: ReviewedMove): Choice[] {
  const sign = SIGN_OF[grade];
  const played: Choice = {
    kind: "played",
    square: move,
    sign,
    key: "review.played",
    line: playedLine,
  };
  const square = otherLine[0]?.square;
  if (square === undefined) return [played];
  const other = { kind: "other", square, line: otherLine } as const;
  return grade === "best"
    ? [played, { ...other, sign: "costly", key: "review.weaker" }]
    : [played, { ...other, sign: "best", key: "review.better" }];
}

function describe(say: Say, discs: string, marks: number[]): string {
  const held = (["black", "white"] as const).map((color): [string, number[]] => [
    sideName(say, color),
    SQUARES.filter((square) => colorAt(discs, square) === color),
  ]);
  return [[say("review.marked"), marks] as const, ...held]
    .filter(([, squares]) => squares.length > 0)
    .map(([name, squares]) => `${name}: ${squares.map(squareName).join(", ")}.`)
    .join(" ");
}

interface Props {
  move: ReviewedMove;
  /** The moves made from the position before `move`. */
  steps?: Step[];
  /** A small picture beside words that say the same. */
  isThumbnail?: boolean;
}

export function MoveBoard({ move, steps = [], isThumbnail = false }: Props): JSX.Element {
  const say = useSay();
  const last = steps.at(-1);
  const { discs, marks } = last ?? move;
  const earlier = (steps.at(-2) ?? move).discs;
  const choices = choicesOf(move).filter(({ square }) => !last || square === steps[0]?.square);
  const ghosts = choices.map(({ square, sign }) =>
    ghost(square, move.color, TONES[sign] ?? "plain"),
  );
  return (
    <Board
      class={last ? "review-board played" : "review-board"}
      discs={discs}
      label={isThumbnail ? undefined : describe(say, discs, marks)}
      coordinates={!isThumbnail}
      last={last?.square}
      flipped={SQUARES.filter((at) => colorAt(earlier, at) && earlier[at] !== discs[at])}
      marks={[outline(marks), ...(last ? [] : ghosts)]}
      pins={choices.map(({ square, sign }) => [square, <Badge key={sign} sign={sign} />])}
    />
  );
}
