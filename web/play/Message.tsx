import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { isOutdated } from "../network/fetching.ts";
import { RetryButton } from "../ui/RetryButton.tsx";
import { useSeat } from "../ui/seat.tsx";
import { SendMoveButton } from "./buttons.tsx";

export function Message(): JSX.Element {
  const say = useSay();
  const { message, aside, hint } = useSeat();
  const { tone, canRetry, canSendMove } = view.value;
  return (
    <div
      class={`message ${hint ? "hinting" : tone} ${canRetry || canSendMove ? "with-button" : ""}`}
    >
      <p data-message>{canRetry && isOutdated.value ? say("notice.outdated") : hint || message}</p>
      {aside && !hint && !canSendMove && <p class="aside">{aside}</p>}
      {canRetry && <RetryButton label={say("button.retry")} onClick={() => send("retry")} />}
      {canSendMove && !canRetry && <SendMoveButton />}
    </div>
  );
}
