// The buttons of a game under way, for whichever seat holds them.
import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { openDialog, showTitle } from "../shell/navigation.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { useSeat } from "../ui/seat.tsx";
import { sendMove } from "./links.ts";

export function UndoButton(): JSX.Element {
  return (
    <Button
      icon="undo"
      label={useSay()("button.undo")}
      disabled={!view.value.line.canUndo}
      onClick={() => send("undo")}
    />
  );
}

/** Asks first, where the core wants to. */
export function beginGame(command: "new" | "again" | "new-by-link", seat: number): void {
  if (send(command).view.askingNewGame) openDialog("new-game", seat);
}

export function SendMoveButton(): JSX.Element {
  return <Button kind="primary" label={useSay()("button.send-move")} onClick={sendMove} />;
}

function LookButtons(): JSX.Element {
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

export function GameButtons(): JSX.Element {
  const say = useSay();
  const { color, number, hintButton } = useSeat();
  const { board, line, settings, mode, resignArmed } = view.value;
  if (mode === "look") return <LookButtons />;
  const mayResign = color === null || color === board.turn;
  const isArmed = mayResign && resignArmed;
  const hasRedo = settings.study === 1 || mode === "visit";
  const hasHint = hintButton !== "none";
  const density = ["", "crowded", "crowded packed"][Number(hasRedo) + Number(hasHint)];
  return (
    <div class={`button-row ${density}`}>
      <UndoButton />
      {hasRedo && (
        <Button
          icon="redo"
          label={say("button.redo")}
          disabled={!line.canRedo}
          onClick={() => send("redo")}
        />
      )}
      {hasHint && (
        <Button
          icon="hint"
          class="hint-button"
          label={say(hintButton === "square" ? "button.hint-where" : "button.hint")}
          disabled={hintButton === "idle"}
          onClick={() => send("hint")}
        />
      )}
      <Button icon="plus" label={say("button.new-game")} onClick={() => beginGame("new", number)} />
      <Button
        kind={isArmed ? "danger" : "plain"}
        icon={isArmed ? undefined : "flag"}
        label={say(isArmed ? "button.really-resign" : "button.resign")}
        disabled={!mayResign}
        onClick={() => send(color ? `resign ${color}` : "resign")}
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

export function MenuButton(): JSX.Element {
  const { number } = useSeat();
  return (
    <Button
      kind="icon"
      icon="menu"
      label={useSay()("menu.title")}
      onClick={() => openDialog("menu", number)}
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
