import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { isOutdated } from "../network/fetching.ts";
import { RetryButton } from "../ui/RetryButton.tsx";
import { useSeat } from "../ui/seat.tsx";

export function Message(): JSX.Element {
  const say = useSay();
  const { message, aside, hint } = useSeat();
  const { tone, canRetry } = view.value;
  return (
    <div class={`message ${hint ? "hinting" : tone} ${canRetry ? "with-button" : ""}`}>
      <p data-message>{canRetry && isOutdated.value ? say("notice.outdated") : hint || message}</p>
      {aside && !hint && <p class="aside">{aside}</p>}
      {canRetry && <RetryButton label={say("button.retry")} onClick={() => send("retry")} />}
    </div>
  );
}
