// The board and what stands around it, during a game and after it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useView } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { moveFocus } from "../shell/focus.ts";
import { dialogs } from "../shell/navigation.ts";
import { Seated } from "../ui/seat.tsx";
import { BoardInPlay } from "./BoardInPlay.tsx";
import { later } from "./later.ts";
import { AboveBoard, BelowBoard } from "./SharedSeat.tsx";
import "./play.css";

export function PlayScreen(): JSX.Element {
  const parts = later.value;
  const isOver = useView((view) => view.outcome !== null) && parts !== null;
  const mode = useView((view) => view.mode);
  const FacingSeat = useView((view) => view.seats.length === 2) && parts?.FacingSeat;
  const canRetry = useView((view) => view.canRetry);
  const hasDialog = dialogs.value.length > 0;

  // The button that had the focus may be gone: Start, Resign or Try again.
  useLayoutEffect(() => {
    if (!hasDialog && document.activeElement === document.body) moveFocus(".live [tabindex='0']");
  }, [isOver, FacingSeat, hasDialog, mode, canRetry]);

  return (
    <main class={`play ${FacingSeat ? "facing" : "shared"} ${isOver ? "over" : "under-way"}`}>
      <h1 class="unseen">{useSay()("title.name")}</h1>
      {FacingSeat ? (
        <Seated seat={1}>
          <FacingSeat />
        </Seated>
      ) : (
        <AboveBoard />
      )}
      <BoardInPlay />
      {FacingSeat ? (
        <Seated seat={0}>
          <FacingSeat />
        </Seated>
      ) : (
        <BelowBoard />
      )}
    </main>
  );
}
