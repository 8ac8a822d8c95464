// Adds the games of some files to My games, leaving out those that are there already.
import type { Entry, Formats, GameSummary } from "../formats/types.ts";
import { listGames, newGameId, putGames } from "../storage/keptGames.ts";
import { unreadableSaves } from "./backup.ts";
import { gameInPlay, readCollection } from "./collection.ts";
import { loadFormats } from "./useFormats.ts";

export interface Imported {
  added: number;
  /** How many of those added cannot be opened. */
  unreadable: number;
  alreadyHere: number;
  /** What was refused and not added. */
  leftOut: Entry[];
  /** Games that were added, and that the reader had something to say about. */
  noted: Entry[];
}

const WHOLE_DATE = "2026-12-25 14:03:09".length;

/** Gives the games that have the same key as a game. */
function grouped(
  games: GameSummary[],
  key: (game: GameSummary) => string,
): (game: GameSummary) => GameSummary[] {
  const groups = new Map<string, GameSummary[]>();
  for (const game of games) {
    const group = groups.get(key(game)) ?? [];
    group.push(game);
    groups.set(key(game), group);
  }
  return (game) => groups.get(key(game)) ?? [];
}

function addsNothingTo(kept: GameSummary, game: GameSummary): boolean {
  const details = ["black_name", "white_name", "end", "winner"] as const;
  return (
    (kept.date ?? "").startsWith(game.date ?? "") &&
    details.every((detail) => game[detail] === null || game[detail] === kept[detail])
  );
}

/** Tells whether a game is one of `kept` in another form. */
function recogniser(kept: GameSummary[]): (game: GameSummary, isSave: boolean) => boolean {
  const begunWith = grouped(kept, ({ date, start }) => `${date} ${start}`);
  const playedLike = grouped(kept, ({ start, transcript }) => `${start} ${transcript}`);
  // It was exported in the middle, and has gone on since.
  const isEarlierState = (game: GameSummary): boolean =>
    !game.finished &&
    game.date?.length === WHOLE_DATE &&
    begunWith(game).some(({ transcript }) => transcript.startsWith(game.transcript));
  // It has been through a format that holds less than a save.
  const isCopy = (game: GameSummary): boolean =>
    playedLike(game).some((other) => addsNothingTo(other, game));
  return (game, isSave) => (isSave ? isEarlierState(game) : isCopy(game));
}

/** Adds a game that was only opened, with all its moves in force, unless it is there already. */
export async function keepOpened(save: string, language: string): Promise<void> {
  const formats = await loadFormats(language);
  const wholeLine = (text: string): GameSummary | null =>
    formats.summarise(text.replace(/^at \d+\n/m, "")).game;
  const game = wholeLine(save);
  if (!game) throw new Error("The save cannot be read");
  const alike = (await listGames()).games.filter(({ text }) => text.includes(game.transcript));
  const isKept = recogniser(alike.flatMap(({ text }) => wholeLine(text) ?? []));
  if (!isKept(game, false)) await putGames([{ id: newGameId(), text: game.save }]);
}

/** Rejects, having added nothing, if a file cannot be read or storage refuses. */
export async function importGames(formats: Formats, files: File[]): Promise<Imported> {
  const entries = await formats.readFiles(files);
  const unreadable = await unreadableSaves(files, entries);
  const textOf = (entry: Entry): string | undefined => entry.game?.save ?? unreadable.get(entry);
  const own = gameInPlay(formats);
  const kept = [...(await readCollection(formats)).games, ...(own ? [own] : [])];
  const known = new Set(kept.map(({ entry, text }) => entry.game?.save ?? text));
  // A kept game that the files hold as it is cannot also stand for another of their games.
  const arriving = new Set(entries.map(textOf));
  const isKept = recogniser(
    kept.flatMap(({ entry: { game } }) => (game && !arriving.has(game.save) ? [game] : [])),
  );

  const added: { entry: Entry; text: string }[] = [];
  const leftOut: Entry[] = [];
  for (const entry of entries) {
    const text = textOf(entry);
    if (text === undefined) leftOut.push(entry);
    else if (!known.has(text) && !(entry.game && isKept(entry.game, entry.format === "save"))) {
      known.add(text);
      added.push({ entry, text });
    }
  }

  // The ids fall, so that games of one date are listed in the order of their file.
  const id = newGameId();
  const rank = (at: number): string => String(added.length - at).padStart(6, "0");
  if (added.length > 0) {
    await putGames(added.map(({ text }, at) => ({ id: `${id}-${rank(at)}`, text })));
  }
  return {
    added: added.length,
    unreadable: added.filter(({ entry }) => !entry.game).length,
    alreadyHere: entries.length - added.length - leftOut.length,
    leftOut,
    noted: added.map(({ entry }) => entry).filter(({ note }) => note !== null),
  };
}
