// Where a move's boards stand: one large one, or the comparison. Whichever is not wanted stays as it
// last was, unseen, since making a board takes longer than a tap may.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Review, ReviewedMove, Step } from "../coach/answers.ts";
import { Comparison } from "./Comparison.tsx";
import { MoveBoard } from "./MoveBoard.tsx";

interface Props {
  review: Review;
  move: ReviewedMove;
  /** Absent until the reader goes down a line. */
  steps?: Step[];
}

export function Stage({ review, move, steps }: Props): JSX.Element {
  const single = useRef<JSX.Element>(null);
  const compared = useRef<JSX.Element>(null);
  const isCompared = move.proof !== null && !steps;
  if (!isCompared || !single.current) single.current = <MoveBoard move={move} steps={steps} />;
  if (isCompared || !compared.current) {
    const proved = isCompared ? move : review.moves.find(({ proof }) => proof);
    if (proved) compared.current = <Comparison move={proved} />;
  }
  return (
    <>
      <div class={isCompared ? "review-spare" : "review-stage"}>{single.current}</div>
      <div class={`review-comparison ${isCompared ? "review-stage" : "review-spare"}`}>
        {compared.current}
      </div>
    </>
  );
}
