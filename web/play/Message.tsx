import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { isOutdated } from "../network/fetching.ts";
import { useSeat } from "../ui/seat.tsx";
import { later } from "./later.ts";

export function Message(): JSX.Element {
  const say = useSay();
  const { message, aside, hint } = useSeat();
  const { tone, canRetry, canSendMove } = view.value;
  const parts = later.value;
  return (
    <div
      class={`message ${hint ? "hinting" : tone} ${canRetry || canSendMove ? "with-button" : ""}`}
    >
      <p data-message>{canRetry && isOutdated.value ? say("notice.outdated") : hint || message}</p>
      {aside && !hint && !canSendMove && <p class="aside">{aside}</p>}
      {canRetry && parts && (
        <parts.RetryButton label={say("button.retry")} onClick={() => send("retry")} />
      )}
      {canSendMove && !canRetry && parts && <parts.SendMoveButton />}
    </div>
  );
}
