import type { JSX } from "preact";
import type { Review, ReviewedMove } from "../coach/answers.ts";
import { useSay } from "../core/words.ts";
import { Badge } from "./Badge.tsx";

interface Props {
  review: Review;
  move: ReviewedMove;
  /** The signs alone, with their words left to screen readers. */
  isBrief?: boolean;
}

/** What sets a move apart, besides how good it was. */
export function Tags({ review, move, isBrief }: Props): JSX.Element {
  const say = useSay();
  const tag = (sign: "turning" | "hinted", key: string): JSX.Element => (
    <span class="review-tag">
      <Badge sign={sign} />
      <span class={isBrief ? "unseen" : undefined}> {say(key)}</span>
    </span>
  );
  return (
    <>
      {review.turning === move.ply && tag("turning", "review.turning")}
      {move.hinted && tag("hinted", "review.hinted")}
    </>
  );
}
