// Asks the browser not to clear the games when the device runs short of room.
import { onReply } from "../core/game.ts";

let hasAsked = false;

/** Once a visit, since a browser that said no may say yes to a site that has been used more. */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function keepStorageOnceUsed(): void {
  // Other browsers decide in silence. Firefox asks the player, so there it waits for a game's end.
  const moment = navigator.userAgent.includes("Firefox") ? "end" : "move";
  onReply(({ events }) => {
    if (events.includes(moment)) askToKeepStorage();
  });
}
