// The board and what stands around it, during a game and after it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useView } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { moveFocus } from "../shell/focus.ts";
import { dialogs } from "../shell/navigation.ts";
import { Seated } from "../ui/seat.tsx";
import { BoardInPlay } from "./BoardInPlay.tsx";
import { FacingSeat } from "./FacingSeat.tsx";
import { AboveBoard, BelowBoard } from "./SharedSeat.tsx";
import "./play.css";

export function PlayScreen(): JSX.Element {
  const outcome = useView((view) => view.outcome);
  const mode = useView((view) => view.mode);
  const isFacing = useView((view) => view.seats.length === 2);
  const canRetry = useView((view) => view.canRetry);
  const hasDialog = dialogs.value.length > 0;

  // The button that had the focus may be gone: Start, Resign or Try again.
  useLayoutEffect(() => {
    if (!hasDialog && document.activeElement === document.body) moveFocus(".live [tabindex='0']");
  }, [outcome, isFacing, hasDialog, mode, canRetry]);

  return (
    <main class={`play ${isFacing ? "facing" : "shared"} ${outcome ? "over" : "under-way"}`}>
      <h1 class="unseen">{useSay()("title.name")}</h1>
      {isFacing ? (
        <Seated seat={1}>
          <FacingSeat />
        </Seated>
      ) : (
        <AboveBoard />
      )}
      <BoardInPlay />
      {isFacing ? (
        <Seated seat={0}>
          <FacingSeat />
        </Seated>
      ) : (
        <BelowBoard />
      )}
    </main>
  );
}
