// Keeps one tab's games stored. A save goes to localStorage at once, where it outlives a tab that is
// closed, and moves on to the archive later. Whenever storage holds something that this tab did not
// write, the core is asked what to make of it, so no text here is ever read or overwritten blindly.
import type { Command, Reply, StoredGame } from "../core/reply.ts";
import type { Filed, Row } from "./rows.ts";

export interface Shelf {
  get(key: string): string | null;
  /** An empty text removes the key. Returns whether it worked. */
  set(key: string, text: string): boolean;
  keys(): string[];
}

export interface Archive {
  file(saves: string[]): Promise<Filed[]>;
  /** The games of that id's family, the one with the very id first. */
  kin(id: string): Promise<Row[]>;
}

export interface Surroundings {
  send(command: Command, data?: string): Reply;
  device: Shelf;
  tab: Shelf;
  archive(): Promise<Archive>;
  onUnreadable(reason: string): void;
  /** Where the game in play now is; "archive" means that localStorage refused it. */
  onStored(where: "device" | "archive" | "nowhere"): void;
}

export interface Keeper {
  /** As the core last wrote it. Its id is empty before the first move. */
  inPlay(): StoredGame;
  store(reply: Reply): void;
  /** Brings back this tab's game from before a reload, or else the one last played on the device. */
  restore(): Promise<void>;
  /** Hears of a key that another tab has written. */
  follow(key: string): void;
  /** Looks everywhere for a later state of the game in play. */
  catchUp(): Promise<void>;
  /** Every stored save of a family. */
  kin(family: string): Promise<string[]>;
  /** The other games that are not in the archive yet. */
  looseTexts(): string[];
  /** Moves every other game to the archive. Returns the keys that stay, by the id of their game. */
  fileLoose(): Promise<Map<string, string>>;
}

const GAME = "game:";
const isOldKey = (key: string): boolean => key.startsWith(GAME) && key.includes("-");

export function createKeeper(around: Surroundings): Keeper {
  const { send, device, tab, archive } = around;
  let own: StoredGame = { id: "", text: "" };
  /** What this tab last read or wrote under its game's key. */
  let seen: string | null = null;
  /** Games that were set aside while localStorage was refusing. */
  const unshelved = new Set<string>();

  const gameKeys = (): string[] => device.keys().filter((key) => key.startsWith(GAME));
  const looseKeys = (): string[] => gameKeys().filter((key) => key !== GAME + own.id);
  const looseTexts = (): string[] => [
    ...looseKeys().map((key) => device.get(key) ?? ""),
    ...unshelved,
  ];
  const kinOf = async (id: string): Promise<Row[]> => (await archive()).kin(id);

  /** Returns whether there was anything that this tab had not seen. */
  function syncWithDevice(): boolean {
    const found = device.get(GAME + own.id);
    const isNews = found !== null && found !== seen && found !== own.text;
    seen = found;
    if (isNews) send("sync", found);
    return isNews;
  }

  async function archiveInPlay({ text }: StoredGame): Promise<void> {
    const isKept = await archive()
      .then((kept) => kept.file([text]))
      .catch(() => null);
    if (text === own.text) around.onStored(isKept ? "archive" : "nowhere");
  }

  function write(game: StoredGame): void {
    if (seen === game.text || device.set(GAME + game.id, game.text)) {
      seen = game.text;
      around.onStored("device");
    } else void archiveInPlay(game);
  }

  function storeInPlay(game: StoredGame, { store, events }: Reply): void {
    const before = own;
    if (game.id !== own.id) seen = null;
    own = game;
    tab.set("game", JSON.stringify({ text: game.text }));
    if (!game.id) return;
    // After a sync the core has handed the game over again.
    if (!syncWithDevice() && !(store.isCaughtUp && seen)) write(game);
    // The same game goes on under a new id, so its copy under the old one would be filed as a second.
    const hasMoved = !store.setAside && before.id !== own.id && seen === own.text;
    if (hasMoved && device.get(GAME + before.id) === before.text) {
      device.set(GAME + before.id, "");
      if (device.get("latest") === before.id) device.set("latest", own.id);
    }
    const wasPlayed = events.length > 0 && !events.includes("jump");
    if (wasPlayed && device.get("latest") !== own.id) device.set("latest", own.id);
  }

  function setAside({ id, text }: StoredGame): void {
    const found = device.get(GAME + id);
    const isFree = found === null || found === text || (id === own.id && found === seen);
    const key = isFree ? GAME + id : `${GAME}${id}~${Math.random().toString(36).slice(2)}`;
    if (!device.set(key, text)) unshelved.add(text);
    if (id !== own.id) return;
    seen = null;
    if (isFree && device.get("latest") === id) device.set("latest", "");
  }

  async function fileLoose(): Promise<Map<string, string>> {
    const kept = await archive();
    const [keys, texts] = [looseKeys(), looseTexts()];
    const filed = texts.length > 0 ? await kept.file(texts) : [];
    for (const text of texts) unshelved.delete(text);
    const staying = new Map<string, string>();
    filed.slice(0, keys.length).forEach(({ id, placed }, at) => {
      const key = keys[at] ?? "";
      const isWanted = key === GAME + own.id || key === GAME + device.get("latest");
      // A later release may still be able to read what this one cannot.
      if (isWanted || placed === "unreadable" || device.get(key) !== texts[at])
        staying.set(id, key);
      else device.set(key, "");
    });
    return staying;
  }

  function follow(key: string): void {
    if (key === GAME + own.id) syncWithDevice();
    // A tab of the release before ids keeps its game under a key of its own making.
    else if (isOldKey(key)) send("sync if-same", device.get(key) ?? "");
  }

  async function catchUp(): Promise<void> {
    gameKeys().forEach(follow);
    const { id } = own;
    const rows = id ? await kinOf(id).catch(() => []) : [];
    if (id === own.id && rows[0]?.id === id) send("sync", rows.map(({ text }) => text).join("\0"));
  }

  function textOfTab(): string | undefined {
    try {
      return String((JSON.parse(tab.get("game") ?? "") as { text: string }).text);
    } catch {
      return undefined;
    }
  }

  async function restore(): Promise<void> {
    const before = textOfTab();
    const latest = before === undefined ? device.get("latest") : null;
    let text = before ?? (latest && device.get(GAME + latest));
    if (latest && !text) text = (await kinOf(latest).catch(() => []))[0]?.text ?? null;
    const problem = text ? send("load game", text).problem : null;
    // A text that cannot be read stays where it is, untouched, and is listed under My games.
    if (problem) around.onUnreadable(problem.text);
    if (latest && (problem || seen)) device.set("latest", own.id);
    tab.set("game", JSON.stringify({ text: own.text }));
    const [tally, visit] = [tab.get("tally"), tab.get("visit")];
    if (tally) send("load tally", tally);
    if (visit) send("open", visit);
  }

  return {
    inPlay: () => own,
    store(reply: Reply): void {
      const { store } = reply;
      store.setAside?.forEach(setAside);
      if (store.game) storeInPlay(store.game, reply);
      if (store.visit !== undefined) tab.set("visit", store.visit);
      if (store.tally !== undefined) tab.set("tally", store.tally);
      if (store.setAside) fileLoose().catch(() => unshelved.size > 0 && around.onStored("nowhere"));
    },
    restore,
    follow,
    catchUp,
    async kin(family: string): Promise<string[]> {
      // Read first, so that a game on its way to the archive is found in one place or the other.
      const loose = gameKeys().filter((key) => key.startsWith(GAME + family));
      const texts = [...loose.map((key) => device.get(key) ?? ""), ...unshelved];
      return [...texts, ...(await kinOf(family).catch(() => [])).map(({ text }) => text)];
    },
    looseTexts,
    fileLoose,
  };
}
