// The letter keys of the board in play.
import { send } from "../core/game.ts";
import type { Command } from "../core/reply.ts";

const COMMANDS: Record<string, Command> = {
  s: "ask score",
  m: "ask moves",
  l: "ask last",
  u: "undo",
  r: "redo",
  h: "hint",
};

// Under a Korean or Ukrainian layout the key's place stands in for the Latin letter it lacks.
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

function nextLegal(legal: number[], from: number, backwards: boolean): number {
  const next = backwards
    ? (legal.findLast((square) => square < from) ?? legal.at(-1))
    : (legal.find((square) => square > from) ?? legal[0]);
  return next ?? from;
}

/** Returns the square that should have the focus, or undefined for a key that is not ours. */
export function handleKey(event: KeyboardEvent, legal: number[], at: number): number | undefined {
  const letter = letterOf(event);
  const command = COMMANDS[letter];
  if (command) {
    const hinted = event.repeat ? -1 : send(command).view.board.hint;
    return command === "hint" && hinted >= 0 ? hinted : at;
  }
  const isStep = letter === "n" || letter === "p";
  return isStep ? nextLegal(legal, at, letter === "p" || event.shiftKey) : undefined;
}
