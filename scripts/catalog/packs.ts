// Sorts messages into the packs that src/text/catalog.c reads.
import type { Catalog } from "./read.ts";

/** By the first word of a key. All other keys go to "play", fetched before the first move. */
export const PACK_OF: Record<string, string> = {
  help: "help",
  chat: "help",
  formats: "files",
  games: "files",
  open: "files",
  send: "files",
  coach: "coach",
  review: "coach",
  cli: "cli",
  // Written into the HTML by the build, for browsers that cannot run the page.
  html: "html",
};

export function compilePacks(catalog: Catalog): Map<string, string> {
  const packs = new Map([["play", `#plural\x1f${catalog.pluralTable}\x1e`]]);
  for (const [key, { forms }] of [...catalog.messages].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const pack = PACK_OF[key.split(".")[0] ?? ""] ?? "play";
    packs.set(pack, `${packs.get(pack) ?? ""}${[key, ...forms].join("\x1f")}\x1e`);
  }
  packs.delete("html");
  return packs;
}
