// Games that arrive in the address, and the address that sends one.
import { signal } from "@preact/signals";
import { app } from "../core/assets.ts";
import { send } from "../core/game.ts";
import { openDialog, showBoard } from "./navigation.ts";

export const badLink = signal<{ fragment: string; text: string; goodMoves: number } | null>(null);

export function openLink(fragment: string): void {
  const { problem, events } = send("link", fragment);
  if (problem) {
    badLink.value = { fragment, ...problem };
    openDialog("bad-link");
  } else if (events.includes("switch")) showBoard();
}

/** Wherever the page is hosted, and without the query, which holds the sender's language. */
export function linkToShownGame(): string {
  return `${location.href.split(/[?#]/)[0]}#${app.shownLink()}`;
}
