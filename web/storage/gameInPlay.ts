// Keeps this tab's game stored. A tab overwrites only the very text that it last read or wrote;
// if another tab has touched the game since, this one goes on under a new id and both survive.
import { view } from "../core/game.ts";
import { gameKey, type KeptGame, newGameId, putGames, removeGame } from "./keptGames.ts";
import { device, tab, warnCannotSave } from "./shelf.ts";

interface TabGame {
  stored: KeptGame | null;
  /** As it stands on the board, which is ahead of `stored` if the device is full. */
  text: string;
}

/** As last read from or written to the device; null before the first move. */
let stored: KeptGame | null = null;

export function storedGameInPlay(): KeptGame | null {
  return stored;
}

function noteInTab(text: string): void {
  tab.set("game", JSON.stringify({ stored, text } satisfies TabGame));
}

function readTab(): TabGame | null {
  try {
    const { stored, text } = JSON.parse(tab.get("game") ?? "") as TabGame;
    return { stored, text: String(text) };
  } catch {
    return null;
  }
}

/** The save of this tab's game, even while another is on the board. */
export function textInPlay(): string | undefined {
  return readTab()?.text ?? stored?.text;
}

/** This tab's game from before a reload, or else the one last played on the device. */
export function restoreGame(load: (text: string) => boolean): void {
  const before = readTab();
  const id = before ? (before.stored?.id ?? null) : device.get("latest");
  const onDevice = id === null ? null : device.get(gameKey(id));
  // A text that cannot be read stays where it is, untouched, and is listed under My games.
  const isBad = onDevice !== null && !load(onDevice);
  if (isBad && device.get("latest") === id) device.set("latest", "");

  const text = before?.text ?? onDevice ?? "";
  const isLoaded = text !== "" && (text === onDevice ? !isBad : load(text));
  const lastStored = before ? before.stored?.text : onDevice;
  stored = isLoaded && !isBad && id && lastStored ? { id, text: lastStored } : null;
  if (isLoaded && isBad) storeGame(text);
  else noteInTab(isLoaded ? text : "");
}

function write(text: string): KeptGame {
  const before = stored;
  const isOurs = before !== null && device.get(gameKey(before.id)) === before.text;
  const game = { id: isOurs ? before.id : newGameId(), text };
  if (!device.set(gameKey(game.id), text)) return game;
  // Another tab may have set aside the very state that this one has now moved on from.
  if (before !== null && !isOurs) removeGame(before).catch(() => {});
  stored = game;
  return game;
}

/** A game with no move yet is only this tab's, so that it never turns up in My games. */
export function storeGame(text: string): void {
  if (text && view.peek().hasOwnGame) {
    if (write(text) === stored) device.set("latest", stored.id);
    else warnCannotSave();
  }
  noteInTab(text);
}

export function retireGame(text: string): void {
  const game = text && text !== stored?.text ? write(text) : stored;
  const wasWritten = game === stored;
  stored = null;
  // An unchanged game that is no longer there as it was belongs to another tab now.
  if (game === null || (wasWritten && device.get(gameKey(game.id)) !== game.text)) return;
  if (device.get("latest") === game.id) device.set("latest", "");
  putGames([game]).then(
    () => device.get(gameKey(game.id)) === game.text && device.set(gameKey(game.id), ""),
    () => wasWritten || warnCannotSave(),
  );
}
