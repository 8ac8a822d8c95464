// The review's overview: where the game turned, who was ahead, and each player's moments.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Review } from "../coach/answers.ts";
import { sayIn, useSay } from "../core/words.ts";
import { openDialog, turnDialogs } from "../shell/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { seatAt, useSeat } from "../ui/seat.tsx";
import { Graph, GraphKey } from "./Graph.tsx";
import { PlayerMoments, TurningPoint } from "./Moments.tsx";
import { Progress } from "./Progress.tsx";
import { Steady } from "./Steady.tsx";
import { chosenPly, failure, useCoach, useReview } from "./state.ts";
import "./review.css";

export { MoveDialog } from "./MoveDialog.tsx";

/** Face to face it is the right way up for the other player, and in their language. */
function TurnToOther(): JSX.Element | null {
  const seat = useSeat();
  const other = seatAt(1 - seat.number);
  if (!seat.color) return null;
  return (
    <Button
      kind="quiet"
      class="review-for-other"
      icon="turn"
      lang={other.language}
      label={sayIn(other.language)("button.turn-to-me")}
      onClick={() => turnDialogs(other.number)}
    />
  );
}

/** Tells a screen reader how far the coach is, and the summary once that is final. */
function Status({ review }: { review?: Review }): JSX.Element {
  const say = useSay();
  const busy = failure.value ? "" : say(review ? "review.sharpening" : "review.loading");
  return (
    <p class="unseen" role="status">
      {review?.progress === 100 ? review.summary : busy}
    </p>
  );
}

function Failure({ onRetry }: { onRetry(): void }): JSX.Element | null {
  const say = useSay();
  const key = failure.value;
  const box = useRef<HTMLDivElement>(null);

  // The button goes, so the focus needs another place.
  function retry(): void {
    box.current?.parentElement?.focus();
    onRetry();
  }

  if (!key) return null;
  return (
    <div ref={box} class="review-failure" role="alert">
      <p>{say(key)}</p>
      {key === "review.cannot-load" && (
        <Button kind="primary" label={say("review.retry")} onClick={retry} />
      )}
    </div>
  );
}

/** Before the first answer, its empty frames stand where the answer will be. */
function Overview({ review }: { review?: Review }): JSX.Element {
  const say = useSay();
  const seat = useSeat().number;
  const isFinal = review?.progress === 100;
  const isSharpening = review && !isFinal && !failure.value;

  function point(ply: number): void {
    chosenPly.value = ply;
  }

  function choose(ply: number): void {
    point(ply);
    openDialog("review-move", seat);
  }

  if (review?.moves.length === 0) return <p class="review-summary">{review.summary}</p>;
  return (
    <div class="review-overview" aria-busy={!isFinal}>
      <div class="review-verdict">
        <Steady class="review-summary">
          <p>{review?.summary ?? say("review.loading")}</p>
        </Steady>
        <section class="review-course">
          <div class="review-course-head">
            <h3>{say("review.graph")}</h3>
            <p class={isSharpening ? "away" : undefined}>
              {review?.opening && say("review.opening", { name: review.opening })}
            </p>
            <p class={isSharpening ? undefined : "away"}>{say("review.sharpening")}</p>
          </div>
          {review ? (
            <Graph review={review} ply={chosenPly.value} onPoint={point} onChoose={choose} />
          ) : (
            <div class="review-graph" />
          )}
          <GraphKey hasHints={review?.moves.some(({ hinted }) => hinted) ?? false} />
        </section>
        {review && <TurningPoint review={review} onChoose={choose} />}
      </div>
      {review && (
        <div class="review-players">
          {(["black", "white"] as const).map((color) => (
            <Steady key={color} maySettle={isFinal}>
              <PlayerMoments review={review} color={color} onChoose={choose} />
            </Steady>
          ))}
          <details class="review-story">
            <summary>{say("review.story")}</summary>
            {review.story.map((sentence, index) => (
              <p key={index}>{sentence}</p>
            ))}
          </details>
          <Button icon="list" label={say("review.every-move")} onClick={() => choose(1)} />
        </div>
      )}
    </div>
  );
}

export default function ReviewDialog(): JSX.Element {
  const say = useSay();
  const retry = useCoach();
  const review = useReview();
  return (
    <Dialog
      title={say("button.review")}
      size="page"
      class="review"
      toolbar={
        <>
          <TurnToOther />
          <Progress />
          <Status review={review} />
        </>
      }
    >
      <Failure onRetry={retry} />
      {(review || !failure.value) && <Overview review={review} />}
    </Dialog>
  );
}
