// One move of the review: the board, the reason, and what would follow it and the other move.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Disc } from "../board/parts.tsx";
import type { Review, ReviewedMove } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { closeDialog } from "../shell/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSeat } from "../ui/seat.tsx";
import { Badge } from "./Badge.tsx";
import { Graph } from "./Graph.tsx";
import { type Choice, choicesOf, MoveBoard } from "./MoveBoard.tsx";
import { Progress } from "./Progress.tsx";
import { playFrom } from "./playFrom.ts";
import { chosenPly, useReview } from "./state.ts";
import { Tags } from "./Tags.tsx";
import { nameMove } from "./wording.ts";
import "./move.css";

/** How far the reader has gone down which line. It keeps that line, though the review may sharpen. */
interface Walk {
  choice: Choice;
  count: number;
}

interface LinesProps {
  review: Review;
  move: ReviewedMove;
  walk: Walk | null;
  onWalk(walk: Walk | null): void;
}

function Lines({ review, move, walk, onWalk }: LinesProps): JSX.Element {
  const say = useSay();
  const choices = choicesOf(move);
  const { choice = choices[0], count = 0 } = walk ?? {};
  const total = choice?.line.length ?? 0;
  const step = choice?.line[count - 1];
  const goTo = (next: number): void => onWalk(choice ? { choice, count: next } : null);
  return (
    <div class="review-lines">
      <div class="review-choices">
        {choices.map((each) => {
          const isOn = count > 0 && each.kind === choice?.kind;
          return (
            <button
              key={each.kind}
              type="button"
              class="button button-plain"
              aria-pressed={isOn}
              onClick={() => onWalk({ choice: each, count: isOn ? 0 : 1 })}
            >
              <Badge sign={each.sign} />
              <span>{say(each.key, { square: squareName(each.square) })}</span>
            </button>
          );
        })}
      </div>
      <div class="review-stepper">
        <Button
          kind="icon"
          icon="undo"
          label={say("review.step-back")}
          disabled={count === 0}
          onClick={() => goTo(count - 1)}
        />
        <p aria-live="polite">
          {step
            ? say(count > 1 ? "review.step-then" : "review.step-first", {
                who: review[step.color].name,
                square: squareName(step.square),
              })
            : say("review.before")}
          {step && <small> {`${count}/${total}`}</small>}
        </p>
        <Button
          kind="icon"
          icon="redo"
          label={say("review.step-on")}
          disabled={count >= total}
          onClick={() => goTo(count + 1)}
        />
      </div>
    </div>
  );
}

function Move({ review, move }: { review: Review; move: ReviewedMove }): JSX.Element {
  const say = useSay();
  const seat = useSeat().number;
  const [walk, setWalk] = useState<Walk | null>(null);
  const { ply } = move;
  const steps = walk?.choice.line.slice(0, walk.count) ?? [];

  function show(wanted: number): void {
    setWalk(null);
    chosenPly.value = wanted;
  }

  return (
    <Dialog
      title={say("review.move-of", { n: ply, total: review.moves.length })}
      size="page"
      class="review review-move"
      toolbar={<Progress />}
      footer={
        <>
          <Button
            kind="icon"
            icon="back"
            label={say("review.previous")}
            disabled={ply === 1}
            onClick={() => show(ply - 1)}
          />
          <Button
            icon="play"
            label={say("review.play-from-here")}
            onClick={() => playFrom(ply, steps, seat)}
          />
          <Button
            kind="icon"
            icon="forward"
            label={say("review.next")}
            disabled={ply === review.moves.length}
            onClick={() => show(ply + 1)}
          />
        </>
      }
    >
      <div class="review-stage">
        <MoveBoard move={move} steps={steps} />
      </div>
      <div class="review-side">
        <div class="review-reason" aria-live="polite" aria-busy={review.progress < 100}>
          <span class="unseen">{nameMove(say, review, move)}</span>
          <h3>{move.title}</h3>
          <p class="review-facts">
            <span class="review-who">
              <Disc color={move.color} class="badge" />
              <bdi>{review[move.color].name}</bdi>
            </span>
            {move.cost && <span>{move.cost}</span>}
            <Tags review={review} move={move} />
          </p>
          <p>{move.text}</p>
        </div>
        <Lines review={review} move={move} walk={walk} onWalk={setWalk} />
        <Graph review={review} ply={ply} showsCursor onPoint={show} onChoose={show} />
      </div>
    </Dialog>
  );
}

export function MoveDialog(): JSX.Element | null {
  const review = useReview();
  const move = review?.moves[chosenPly.value - 1];
  // The browser's Forward can lead here before there is a review.
  useLayoutEffect(() => {
    if (!move) closeDialog("review-move");
  }, [move]);
  return review && move ? <Move review={review} move={move} /> : null;
}
