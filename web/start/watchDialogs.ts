// What opening and leaving a dialog does to the game under it.
import { computed, effect, untracked } from "@preact/signals";
import { send, view } from "../core/game.ts";
import { dialogs, isOverList, showBoard } from "../shell/navigation.ts";

// The board over a list is a visit: Back ends the visit, and playing on leaves the list behind.
function watchList(): void {
  const isVisiting = computed(() => view.value.mode === "visit");
  let wasOverList = false;
  effect(() => {
    const [isOver, isVisit] = [isOverList.value, isVisiting.value];
    const isBackInList = wasOverList && !isOver && dialogs.peek().length > 0;
    wasOverList = isOver;
    if (isBackInList) untracked(() => send("leave"));
    else if (isOver && !isVisit) showBoard();
  });
}

export function watchDialogs(): void {
  // A link that is being scanned must stand still, and so must the clocks in it.
  const isSending = computed(() => dialogs.value.some(({ name }) => name === "send"));
  effect(() => void (isSending.value && untracked(() => send("pause"))));
  watchList();
}
