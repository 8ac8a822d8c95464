// What the review opens with: for each player, one thing to work on and one thing done well.
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { Disc } from "../board/Disc.tsx";
import type { Review } from "../coach/answers.ts";
import { drawMarks } from "../coach/drawing.ts";
import type { Color } from "../core/reply.ts";
import { Icon } from "../ui/Icon.tsx";
import { Badge } from "./Badge.tsx";
import { Steady } from "./Steady.tsx";
import "./takeaways.css";

interface Props {
  review: Review;
  onChoose(ply: number): void;
}

export function taughtColors(review: Review): Color[] {
  return (["black", "white"] as const).filter((color) => review[color].lessons);
}

function Card({ review, color, onChoose }: Props & { color: Color }): JSX.Element | null {
  const { name, lessons } = review[color];
  const { takeaway, praise } = lessons ?? {};
  const shown = takeaway ?? praise;
  if (!shown) return null;
  return (
    <button type="button" class="review-takeaway" onClick={() => onChoose(shown.ply)}>
      {takeaway && <Board discs={takeaway.discs} marks={drawMarks(takeaway)} />}
      <span class="review-takeaway-text">
        <b class="review-who">
          <Disc color={color} class="badge" />
          <bdi>{name}</bdi>
        </b>
        {takeaway && <span> {takeaway.text}</span>}
        {praise && (
          <span class="review-praise">
            <Badge sign="best" /> {praise.text}
          </span>
        )}
      </span>
      <Icon name="forward" />
    </button>
  );
}

export function Takeaways(props: Props): JSX.Element {
  return (
    <Steady class="review-takeaways" maySettle={props.review.progress === 100}>
      {taughtColors(props.review).map((color) => (
        <Card key={color} {...props} color={color} />
      ))}
    </Steady>
  );
}
