// Brings the stored texts back at the start, and stores each change that the core reports.
import { onReply, send } from "../core/game.ts";
import type { Command, Reply } from "../core/reply.ts";
import { showNotice } from "../shell/notices.ts";
import { restoreGame, retireGame, storeGame } from "./gameInPlay.ts";
import { device, PREFIX, tab, warnCannotSave } from "./shelf.ts";

function load(command: Command, text: string, noticeKey: string): boolean {
  const { problem } = send(command, text);
  if (problem) showNotice(noticeKey, { lasting: true, args: { reason: problem.text } });
  return !problem;
}

let unreadableSettings = "";

/** Comes before all else, since the settings say which language to fetch. */
export function restoreSettings(): void {
  send("tick");
  const text = device.get("settings");
  if (text && send("load settings", text).problem) unreadableSettings = text;
  addEventListener("storage", ({ key, newValue }) => {
    if (key === `${PREFIX}settings` && newValue) send("load settings", newValue);
  });
}

// They are read once more, now that there are words for what is wrong, and copied aside, since the
// next change would overwrite them.
function explainBadSettings(): void {
  if (!unreadableSettings || unreadableSettings === device.get("unreadable-settings")) return;
  load("load settings", unreadableSettings, "notice.bad-settings");
  device.set("unreadable-settings", unreadableSettings);
}

function store({ store: changed }: Reply): void {
  if (changed.retired !== undefined) retireGame(changed.retired);
  if (changed.game !== undefined) storeGame(changed.game);
  if (changed.visit !== undefined) tab.set("visit", changed.visit);
  if (changed.tally !== undefined) tab.set("tally", changed.tally);
  if (changed.settings && !device.set("settings", changed.settings)) warnCannotSave();
}

export function restoreAndPersist(): void {
  explainBadSettings();
  restoreGame((text) => load("load game", text, "notice.bad-save"));
  const [tally, visit] = [tab.get("tally"), tab.get("visit")];
  if (tally) send("load tally", tally);
  if (visit) send("open", visit);
  onReply(store);
}
