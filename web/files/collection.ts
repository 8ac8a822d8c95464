// The stored games as My games lists them, and what can be done to one of them.
import { app } from "../core/assets.ts";
import { send, view } from "../core/game.ts";
import type { Entry, Formats } from "../formats/types.ts";
import { showBoard } from "../shell/navigation.ts";
import { storedGameInPlay, textInPlay } from "../storage/gameInPlay.ts";
import { gameKey, type KeptGame, listGames, putGames, removeGame } from "../storage/keptGames.ts";
import { device } from "../storage/shelf.ts";
import { localDate } from "./wording.ts";

export interface Listed extends KeptGame {
  entry: Entry;
  /** When it was played or, failing that, stored. */
  date: string;
}

export interface Collection {
  /** Newest first, without this tab's game in play. */
  games: Listed[];
  /** False where storage could not be read. */
  whole: boolean;
}

function listed(formats: Formats, { id, text }: KeptGame): Listed {
  const entry = formats.summarise(text);
  const storedMs = Number.parseInt(id.slice(0, 9), 36) || 0;
  return { id, text, entry, date: entry.game?.date ?? localDate(storedMs) };
}

export function newestFirst(left: Listed, right: Listed): number {
  if (left.date !== right.date) return left.date < right.date ? 1 : -1;
  return left.id < right.id ? 1 : -1;
}

// Once another tab has played on under this tab's id, the record there is that tab's game.
function isInPlay({ id, text }: KeptGame): boolean {
  const own = storedGameInPlay();
  return id === own?.id && (text === own.text || device.get(gameKey(id)) === own.text);
}

export async function readCollection(formats: Formats): Promise<Collection> {
  const { games, whole } = await listGames();
  const others = games.filter((game) => !isInPlay(game));
  return { games: others.map((game) => listed(formats, game)).sort(newestFirst), whole };
}

/** Taken from the core where it can be, since storage may have refused its latest moves. */
export function gameInPlay(formats: Formats): (Listed & { isSaved: boolean }) | null {
  const { hasOwnGame, visiting } = view.value;
  const stored = storedGameInPlay();
  const text = visiting ? textInPlay() : app.shownSave();
  if (!hasOwnGame || !text) return null;
  const game = listed(formats, { id: "in-play", text });
  const isSaved = formats.summarise(stored?.text ?? "").game?.save === game.entry.game?.save;
  return { ...game, isSaved };
}

export function returnToGameInPlay(): void {
  send("leave");
  showBoard();
}

export function continueGame(game: KeptGame): void {
  const { problem } = send("open to-continue", game.text);
  // Where the game could not be stored anew, its old record is all that there is of it.
  if (!problem && storedGameInPlay()) removeGame(game).catch(() => {});
  showBoard();
}

/** Undoes a deletion, in whichever storage will take it. */
export async function putBack({ id, text }: KeptGame): Promise<void> {
  try {
    await putGames([{ id, text }]);
  } catch (error) {
    if (!device.set(gameKey(id), text)) throw error;
  }
}
