// The buttons of a game under way, for whichever seat holds them.
import type { JSX } from "preact";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { openDialog, showTitle } from "../shell/navigation.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { useSeat } from "../ui/seat.tsx";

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

export function GameButtons(): JSX.Element {
  const say = useSay();
  const { color, number, hintButton } = useSeat();
  const { board, line, settings, visiting, resignArmed } = view.value;
  const mayResign = color === null || color === board.turn;
  const isArmed = mayResign && resignArmed;
  const hasRedo = settings.study === 1 || visiting;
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
      <Button
        icon="plus"
        label={say("button.new-game")}
        onClick={() => send("new").view.askingNewGame && openDialog("new-game", number)}
      />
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
