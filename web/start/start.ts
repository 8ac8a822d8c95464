// Everything that happens once, before the first screen is drawn.
import { effect, untracked } from "@preact/signals";
import { loadApp } from "../core/assets.ts";
import { onReply, send } from "../core/game.ts";
import { keepScreenAwake } from "../feel/awake.ts";
import { giveFeedback } from "../feel/feedback.ts";
import { followAppearance } from "../shell/appearance.ts";
import { acceptIncoming } from "../shell/incoming.ts";
import { startLanguage } from "../shell/language.ts";
import { onBoard, startNavigation } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { keepStorageOnceUsed } from "../shell/persistence.ts";
import { countThisTab } from "../shell/update.ts";
import { restoreAndPersist, restoreSettings } from "../storage/persist.ts";
import { device, tab } from "../storage/shelf.ts";
import { awaitRest, loadRest, loadRestInTime, rest } from "./loadRest.ts";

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

async function openFragment(fragment: string): Promise<void> {
  await awaitRest();
  await rest.peek()?.openLink(fragment);
}

export async function start(): Promise<void> {
  // A link, or anything stored, may need any part of the page on the first screen.
  const isNewcomer = !location.hash && device.keys().length + tab.keys().length === 0;
  await loadApp();
  restoreSettings();
  await startLanguage(isNewcomer ? "first" : "play");
  followAppearance();
  onReply(({ notice }) => notice && showNotice(notice));
  await restoreAndPersist();
  if (ONE_FILE || !isNewcomer) await loadRest().catch(() => {});
  await startNavigation(openFragment);
  watchBoard();
  acceptIncoming();
  giveFeedback();
  keepScreenAwake();
  keepStorageOnceUsed();
  countThisTab();
  loadRestInTime();
}
