// The reason, drawn: what the two moves lead to, side by side. A tap on either plays it out.
import type { JSX } from "preact";
import type { ReviewedMove } from "../coach/answers.ts";
import { countOf } from "../coach/drawing.ts";
import { squareName } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { Badge } from "./Badge.tsx";
import { type Choice, choicesOf, MoveBoard } from "./MoveBoard.tsx";
import { playOut } from "./playOut.ts";
import "./comparison.css";

function Outcome({ move, choice }: { move: ReviewedMove; choice: Choice }): JSX.Element {
  const say = useSay();
  const steps = choice.line.slice(0, choice.point);
  const shown = steps.at(-1);
  const square = squareName(choice.square);
  return (
    <div class={`review-outcome review-outcome-${choice.sign}`}>
      <MoveBoard move={move} steps={steps} isSmall />
      <button
        type="button"
        aria-label={say("review.play-out", { square })}
        onClick={() => playOut(move.ply, choice)}
      >
        <Badge sign={choice.sign} />
        <b>{square}</b>
        {move.proof?.counts && shown && <span class="review-count">{countOf(shown)}</span>}
        <span class="review-outcome-play">
          {choice.point > 1 && <small>{`+${choice.point - 1}`}</small>}
          <Icon name="play" />
        </span>
      </button>
    </div>
  );
}

export function Comparison({ move }: { move: ReviewedMove }): JSX.Element {
  return (
    <>
      <div class="review-before">
        <MoveBoard move={move} isThumbnail />
      </div>
      {choicesOf(move).map((choice) => (
        <Outcome key={choice.kind} move={move} choice={choice} />
      ))}
    </>
  );
}
