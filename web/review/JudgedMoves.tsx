// Every move of the game with its verdict. The list is one stop for Tab, and the arrows go along it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Review, ReviewedMove } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { sideName } from "../play/Card.tsx";
import { Badge, SIGN_OF } from "./Badge.tsx";
import { lookAt, shownPly } from "./state.ts";
import { Tags } from "./Tags.tsx";
import { nameMove } from "./wording.ts";
import "./judged-moves.css";

const STEP_OF_KEY: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function Row(props: { review: Review; move: ReviewedMove; isShown: boolean }): JSX.Element {
  const { review, move, isShown } = props;
  const say = useSay();
  const sign = SIGN_OF[move.grade];
  return (
    <li>
      <button
        type="button"
        tabIndex={isShown ? 0 : -1}
        aria-current={isShown || undefined}
        onClick={() => lookAt(move.ply)}
      >
        <span class="unseen">{nameMove(say, review, move)}. </span>
        <span class="review-judged-move" aria-hidden="true">
          <small>{move.ply}</small>
          <span>{sideName(say, move.color)}</span>
          <b>{squareName(move.move)}</b>
        </span>
        <span class={`review-judged-title ${sign}`}>{move.title}</span>
        <span class="unseen"> {move.cost} </span>
        <Tags review={review} move={move} isBrief />
        {sign !== "fine" && <Badge sign={sign} />}
      </button>
    </li>
  );
}

export function JudgedMoves({ review }: { review: Review }): JSX.Element {
  const say = useSay();
  const list = useRef<HTMLOListElement>(null);
  const ply = shownPly(review);
  const { moves } = review;
  // Preact passes over an element that it was given last time, so a step draws two rows and not all.
  const rows = useMemo(
    () => moves.map((move) => <Row key={move.ply} review={review} move={move} isShown={false} />),
    [review],
  );

  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.children[ply - 1] as HTMLElement | undefined;
    if (!box || !row) return;
    if (box.contains(document.activeElement)) {
      row.querySelector("button")?.focus({ preventScroll: true });
    }
    const [height, room] = [row.offsetHeight, box.clientHeight];
    const top = row.offsetTop - box.scrollTop;
    const beyond = top < 0 ? top : Math.max(0, top + height - room);
    // A neighbour comes just into view, so the list stays under the pointer; any other, to the middle.
    box.scrollTop += Math.abs(beyond) < 2 * height ? beyond : top - (room - height) / 2;
  }, [ply]);

  function press(event: KeyboardEvent): void {
    const step = STEP_OF_KEY[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    lookAt(Math.max(1, Math.min(moves.length, ply + step)));
  }

  return (
    <ol ref={list} class="review-judged" aria-label={say("review.all-moves")} onKeyDown={press}>
      {moves.map((move, at) =>
        move.ply === ply ? <Row key={ply} review={review} move={move} isShown /> : rows[at],
      )}
    </ol>
  );
}
