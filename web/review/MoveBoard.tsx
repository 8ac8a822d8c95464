// The board of one move: before it, with both choices on it, or some way down the line of either.
import type { JSX } from "preact";
import { Diagram } from "../board/Diagram.tsx";
import { colorAt, Disc } from "../board/parts.tsx";
import type { ReviewedMove, Step } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import { type Say, useSay } from "../core/words.ts";
import { sideName } from "../play/Card.tsx";
import { Badge, SIGN_OF, type Sign } from "./Badge.tsx";
import "./move-board.css";

const SQUARES = Array.from({ length: 64 }, (_, square) => square);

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

function placeOf(square: number): Record<string, string> {
  return { left: `${(square % 8) * 12.5}%`, top: `${Math.floor(square / 8) * 12.5}%` };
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
  return (
    <div class="review-board">
      <Diagram
        discs={discs}
        label={isThumbnail ? undefined : describe(say, discs, marks)}
        coordinates={!isThumbnail}
        last={last?.square}
        flipped={SQUARES.filter((at) => colorAt(earlier, at) && earlier[at] !== discs[at])}
      >
        {marks.map((square) => (
          <span key={square} class="review-mark" style={placeOf(square)} />
        ))}
        {choices.map(({ kind, square, sign }) => (
          <span key={kind} class={`review-choice review-choice-${sign}`} style={placeOf(square)}>
            {!last && <Disc color={move.color} />}
            <Badge sign={sign} />
          </span>
        ))}
      </Diagram>
    </div>
  );
}
