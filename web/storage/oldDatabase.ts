// The database of the release before games had ids. A tab of that release may still be writing to
// it, so it is never upgraded: its games are moved out whenever any are found.
import { type IDBPDatabase, openDB } from "idb";
import type { Arrival } from "./rows.ts";

export interface OldGame extends Arrival {
  id: string;
}

type Database = IDBPDatabase<{ games: { key: string; value: { id: string; text: string } } }>;

async function withDatabase<T>(use: (database: Database) => Promise<T>): Promise<T> {
  const database: Database = await openDB("reversi", 1, {
    upgrade: (created) => void created.createObjectStore("games", { keyPath: "id" }),
  });
  return use(database).finally(() => database.close());
}

export async function readOldGames(most: number): Promise<OldGame[]> {
  const known = await indexedDB.databases?.();
  if (known?.every(({ name }) => name !== "reversi")) return [];
  const games = await withDatabase((database) => database.getAll("games", null, most));
  // An id began with the time when it was made.
  return games.map(({ id, text }) => ({
    id,
    text: String(text),
    storedMs: Number.parseInt(id.slice(0, 9), 36) || 0,
  }));
}

export function countOldGames(): Promise<number> {
  return withDatabase((database) => database.count("games"));
}

/** But for any that has changed since it was read. */
export function removeOldGames(games: OldGame[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const remove = async ({ id, text }: OldGame): Promise<void> => {
      if (String((await store.get(id))?.text) === text) await store.delete(id);
    };
    await Promise.all([...games.map(remove), done]);
  });
}
