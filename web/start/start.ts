// Everything that happens once, before the first screen is drawn.
import { computed, effect, untracked } from "@preact/signals";
import { serveRequests } from "../coach/requests.ts";
import { loadApp } from "../core/assets.ts";
import { onReply, send, view } from "../core/game.ts";
import { keepScreenAwake } from "../feel/awake.ts";
import { giveFeedback } from "../feel/feedback.ts";
import { openLink } from "../play/links.ts";
import { followAppearance } from "../shell/appearance.ts";
import { acceptIncoming } from "../shell/incoming.ts";
import { startLanguage } from "../shell/language.ts";
import { dialogs, isOverList, onBoard, showBoard, startNavigation } from "../shell/navigation.ts";
import { showNotice, tellOfClocksUnderDialogs } from "../shell/notices.ts";
import { prepareOffline } from "../shell/offline.ts";
import { keepStorageOnceUsed } from "../shell/persistence.ts";
import { restoreAndPersist, restoreSettings } from "../storage/persist.ts";

// Nobody loses time, or stays in someone else's game, while the board is out of sight.
function watchBoard(): void {
  effect(() => {
    if (onBoard.value) return;
    untracked(() => {
      send("pause");
      send("leave");
    });
  });
  // A link that is being scanned must stand still, and so must the clocks in it.
  const isSending = computed(() => dialogs.value.some(({ name }) => name === "send"));
  effect(() => void (isSending.value && untracked(() => send("pause"))));
  document.addEventListener("visibilitychange", () => document.hidden && send("pause"));
  addEventListener("pagehide", () => send("pause"));
}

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

export async function start(): Promise<void> {
  await loadApp();
  restoreSettings();
  await startLanguage();
  followAppearance();
  onReply(({ notice }) => notice && showNotice(notice));
  await restoreAndPersist();
  await startNavigation(openLink);
  watchBoard();
  watchList();
  serveRequests(computed(() => onBoard.value && dialogs.value.length === 0));
  acceptIncoming();
  giveFeedback();
  tellOfClocksUnderDialogs();
  keepScreenAwake();
  keepStorageOnceUsed();
  prepareOffline();
}
