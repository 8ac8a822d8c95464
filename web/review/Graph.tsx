// Who was ahead after each move. It is also a slider over the moves.
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { Disc } from "../board/Disc.tsx";
import type { Review } from "../coach/answers.ts";
import { useSay } from "../core/words.ts";
import { sideName } from "../play/Card.tsx";
import { Badge, type Sign } from "./Badge.tsx";
import { MIDDLE, type Pin, pinsOf, stretchesOf, xOf } from "./plot.ts";
import { lookAt, shownPly } from "./state.ts";
import { describeLead, nameMove } from "./wording.ts";
import "./graph.css";

// A finger is wider than a move, so a tap this near a marked one means that one.
const SNAP_PIXELS = 22;

const EDGE_OF = { black: "0", white: "100%" };

const STEP_OF_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function plyAt(review: Review, plot: Element, { clientX, clientY }: MouseEvent): number {
  const box = plot.getBoundingClientRect();
  const [x, y] = plot.closest(".far")
    ? [box.right - clientX, box.bottom - clientY]
    : [clientX - box.left, clientY - box.top];
  const across = (pin: Pin): number => Math.abs((pin.x * box.width) / 100 - x);
  const away = (pin: Pin): number => Math.hypot(across(pin), (pin.y * box.height) / 100 - y);
  const [near] = pinsOf(review)
    .filter((pin) => away(pin) <= SNAP_PIXELS || across(pin) <= SNAP_PIXELS / 3)
    .sort((one, other) => away(one) - away(other));
  return near?.ply ?? Math.round((x / box.width) * review.moves.length);
}

function Areas({ leads }: Pick<Review, "leads">): JSX.Element {
  const stretches = stretchesOf(leads);
  const kind = (exact: boolean): string => (exact ? "exact" : "estimate");
  return (
    <svg class="review-areas" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {/* Each half shows only its own part of the same shapes. */}
      {(["black", "white"] as const).map((color, half) => (
        <svg
          key={color}
          class={`review-area-${color}`}
          y={half * MIDDLE}
          width={100}
          height={MIDDLE}
          viewBox={`0 ${half * MIDDLE} 100 ${MIDDLE}`}
          aria-hidden="true"
        >
          {stretches.map(({ exact, area }, index) => (
            <path key={index} class={kind(exact)} d={area} />
          ))}
        </svg>
      ))}
      <path class="review-level" d={`M0 ${MIDDLE}H100`} />
      {stretches.map(({ exact, line }, index) => (
        <path key={index} class={`review-line ${kind(exact)}`} d={line} />
      ))}
    </svg>
  );
}

interface Props {
  review: Review;
  /** Otherwise the cursor shows only to the keyboard. */
  showsCursor?: boolean;
  onChoose(ply: number): void;
}

export function Graph({ review, showsCursor, onChoose }: Props): JSX.Element {
  const say = useSay();
  const storyId = useId();
  const { leads, moves, turning } = review;
  const ply = shownPly(review);
  const within = (wanted: number): number => Math.max(1, Math.min(moves.length, wanted));
  const left = (at: number): string => `${xOf(leads, at)}%`;
  const move = moves[ply - 1];
  const areas = useMemo(() => <Areas leads={leads} />, [leads]);

  function tap(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const plot = event.currentTarget.firstElementChild;
    // A screen reader's click has no place.
    onChoose(plot && event.detail > 0 ? within(plyAt(review, plot, event)) : ply);
  }

  function press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEP_OF_KEY[event.key];
    if (step) lookAt(within(ply + step));
    else if (event.key === "Enter" || event.key === " ") onChoose(ply);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        class={showsCursor ? "review-graph shows-cursor" : "review-graph"}
        role="slider"
        tabIndex={0}
        aria-label={say("review.graph")}
        aria-describedby={storyId}
        aria-valuemin={1}
        aria-valuemax={moves.length}
        aria-valuenow={ply}
        aria-valuetext={move && `${nameMove(say, review, move)}. ${describeLead(say, review, ply)}`}
        onClick={tap}
        onKeyDown={press}
      >
        <div class="review-plot">
          {areas}
          {turning !== null && <span class="review-turn" style={{ left: left(turning) }} />}
          <span class="review-cursor" style={{ left: left(ply) }} />
          {(["black", "white"] as const).map((color) => (
            <span key={color} class="review-ahead">
              <Disc color={color} />
              {sideName(say, color)}
            </span>
          ))}
          {moves
            .filter(({ hinted }) => hinted)
            .map(({ ply: at, color }) => (
              <Badge key={at} sign="hinted" style={{ left: left(at), top: EDGE_OF[color] }} />
            ))}
          {pinsOf(review).map((pin) => (
            <Badge key={-pin.ply} sign={pin.sign} style={{ left: `${pin.x}%`, top: `${pin.y}%` }} />
          ))}
        </div>
      </div>
      <p id={storyId} hidden>
        {review.story.join(" ")}
      </p>
    </>
  );
}

/** What the graph's lines and signs mean. */
export function GraphKey({ hasHints }: { hasHints: boolean }): JSX.Element {
  const say = useSay();
  const signs: [Sign, string][] = [
    ["turning", "review.turning"],
    ["best", "review.best"],
    ["costly", "review.costly"],
  ];
  if (hasHints) signs.push(["hinted", "review.hinted"]);
  return (
    <ul class="review-key">
      {signs.map(([sign, key]) => (
        <li key={sign}>
          <Badge sign={sign} />
          {say(key)}
        </li>
      ))}
      <li>
        <span class="review-swatch estimate" />
        {say("review.estimate")} <span class="review-swatch exact" />
        {say("review.exact")}
      </li>
    </ul>
  );
}
