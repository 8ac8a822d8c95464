// The move that was played and the one to compare it with, and a way down the line of either.
import type { JSX } from "preact";
import type { Review, ReviewedMove } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { Button } from "../ui/Button.tsx";
import { Badge } from "./Badge.tsx";
import { type Choice, choicesOf } from "./MoveBoard.tsx";
import { usePlayingOut } from "./playOut.ts";
import { viewpoint } from "./state.ts";

export function Lines({ review, move }: { review: Review; move: ReviewedMove }): JSX.Element {
  const say = useSay();
  const choices = choicesOf(move);
  const { choice = choices[0], count = 0 } = viewpoint.value?.walk ?? {};
  const total = choice?.line.length ?? 0;
  const step = choice?.line[count - 1];
  usePlayingOut();

  function walk(along: Choice | undefined, steps: number): void {
    viewpoint.value = { ply: move.ply, walk: along && { choice: along, count: steps } };
  }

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
              onClick={() => walk(isOn ? undefined : each, 1)}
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
          onClick={() => walk(choice, count - 1)}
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
          onClick={() => walk(choice, count + 1)}
        />
      </div>
    </div>
  );
}
