// Everything that happens once, before the first screen is drawn.
import { computed, effect, untracked } from "@preact/signals";
import { loadApp } from "../core/assets.ts";
import { send } from "../core/game.ts";
import { serveRequests } from "../core/requests.ts";
import { keepScreenAwake } from "../feel/awake.ts";
import { giveFeedback } from "../feel/feedback.ts";
import { restoreAndPersist, restoreSettings } from "../storage/persist.ts";
import { followAppearance } from "./appearance.ts";
import { acceptIncoming } from "./incoming.ts";
import { startLanguage } from "./language.ts";
import { openLink } from "./links.ts";
import { dialogs, onBoard, startNavigation } from "./navigation.ts";
import { tellOfClocksUnderDialogs } from "./notices.ts";
import { prepareOffline } from "./offline.ts";
import { keepStorageOnceUsed } from "./persistence.ts";

// Nobody loses time, or stays in someone else's game, while the board is out of sight.
function watchBoard(): void {
  effect(() => {
    if (onBoard.value) return;
    untracked(() => {
      send("pause");
      send("leave");
    });
  });
  document.addEventListener("visibilitychange", () => document.hidden && send("pause"));
  addEventListener("pagehide", () => send("pause"));
}

export async function start(): Promise<void> {
  await loadApp();
  restoreSettings();
  await startLanguage();
  followAppearance();
  restoreAndPersist();
  startNavigation(openLink);
  watchBoard();
  serveRequests(computed(() => onBoard.value && dialogs.value.length === 0));
  acceptIncoming();
  giveFeedback();
  tellOfClocksUnderDialogs();
  keepScreenAwake();
  keepStorageOnceUsed();
  prepareOffline();
}
