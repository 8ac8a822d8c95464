// What was last given to Open a game, and what the readers made of it.
import { signal } from "@preact/signals";
import { LIST_START } from "../collection/pages.ts";
import type { Entry } from "../formats/types.ts";
import { isOpen } from "../shell/navigation.ts";
import { visit } from "./GameFace.tsx";
import { loadFormats } from "./useFormats.ts";

export type Source = string | File[];

export type Reading =
  | { state: "busy" }
  | { state: "failed"; key: string }
  | { state: "read"; source: Source; language: string; items: { entry: Entry }[] };

/** A list outlives the dialog, so that its games can be looked at one after another. */
export const reading = signal<Reading | null>(null);
export const listPlace = signal(LIST_START);

let latest = 0;

export function isList(shown: Reading | null): shown is Reading & { state: "read" } {
  return shown?.state === "read" && shown.items.length > 1;
}

export function forget(): void {
  latest++;
  reading.value = null;
}

// WTHOR's names often come a moment after the games that they belong to.
function withEarlierFiles(files: File[]): File[] {
  const earlier = reading.peek();
  const areNames = files.every(({ name }) => /\.(jou|trn)$/i.test(name));
  if (!areNames || !isList(earlier) || typeof earlier.source === "string") return files;
  const isReplaced = (old: File): boolean => files.some(({ name }) => name === old.name);
  return [...earlier.source.filter((old) => !isReplaced(old)), ...files];
}

// Reading holds the page still, so the word that it has begun is drawn first.
function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function entriesOf(source: Source, language: string): Promise<Reading> {
  const [formats] = await Promise.all([loadFormats(language).catch(() => null), painted()]);
  if (!formats) return { state: "failed", key: "notice.cannot-load" };
  try {
    const entries =
      typeof source === "string" ? formats.readText(source) : await formats.readFiles(source);
    return { state: "read", source, language, items: entries.map((entry) => ({ entry })) };
  } catch {
    return { state: "failed", key: "open.cannot-read" };
  }
}

/** One whole game, with nothing to be said about it, goes straight to the board. */
export async function read(given: Source, language: string): Promise<void> {
  const source = typeof given === "string" ? given : withEarlierFiles(given);
  const turn = ++latest;
  reading.value = { state: "busy" };
  const result = await entriesOf(source, language);
  if (turn !== latest) return;
  const only =
    result.state === "read" && result.items.length === 1 ? result.items[0]?.entry : undefined;
  listPlace.value = LIST_START;
  if (only?.game && !only.note && isOpen("open")) visit(only.game);
  else reading.value = result;
}

/** The readers' sentences are in the language that they were read in. */
export async function translate(language: string): Promise<void> {
  const [before, turn] = [reading.peek(), latest];
  if (before?.state !== "read" || before.language === language) return;
  if (before.items.every(({ entry }) => !entry.problem && !entry.note)) return;
  const result = await entriesOf(before.source, language);
  if (turn === latest && result.state === "read") reading.value = result;
}
