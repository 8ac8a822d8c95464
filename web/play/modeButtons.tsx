// The buttons that only clocks, a link or a look at an earlier move bring.
import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { showTitle } from "../shell/navigation.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { sendMove } from "./links.ts";

export function SendMoveButton(): JSX.Element {
  return <Button kind="primary" label={useSay()("button.send-move")} onClick={sendMove} />;
}

export function LookButtons(): JSX.Element {
  const say = useSay();
  return (
    <div class="button-row wordy">
      <Button kind="primary" label={say("button.back-to-game")} onClick={() => send("leave")} />
      <Button
        label={say("button.play-from-here")}
        disabled={!view.value.canPlayFromHere}
        onClick={() => send("play-from-here")}
      />
    </div>
  );
}

export function PauseButton(): JSX.Element | null {
  const say = useSay();
  const { clocks } = view.value;
  const isPaused = clocks === "paused";
  return clocks === "none" ? null : (
    <Button
      kind="icon"
      icon={isPaused ? "play" : "pause"}
      label={say(isPaused ? "button.resume" : "button.pause")}
      disabled={clocks === "idle"}
      onClick={() => send(isPaused ? "resume" : "pause")}
    />
  );
}

export function LeaveVisitButton({ kind = "plain" }: Pick<ButtonProps, "kind">): JSX.Element {
  return (
    <Button
      kind={kind}
      class="leave-visit"
      icon="back"
      label={useSay()("button.own-game")}
      onClick={() => send("leave").view.hasOwnGame || showTitle()}
    />
  );
}
