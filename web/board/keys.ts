// The keyboard on the board.
import { send, squareName } from "../core/game.ts";
import type { BoardView, Command } from "../core/reply.ts";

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

export function stepTo(key: string, from: number): number | undefined {
  const [row, column] = [from >> 3, from % 8];
  const targets: Record<string, number> = {
    ArrowLeft: column > 0 ? from - 1 : from,
    ArrowRight: column < 7 ? from + 1 : from,
    ArrowUp: row > 0 ? from - 8 : from,
    ArrowDown: row < 7 ? from + 8 : from,
    Home: row * 8,
    End: row * 8 + 7,
    PageUp: column,
    PageDown: 56 + column,
  };
  return targets[key];
}

function nextLegal(board: BoardView, from: number, backwards: boolean): number {
  const squares = board.legal.map(({ square }) => square);
  const next = backwards
    ? (squares.findLast((square) => square < from) ?? squares.at(-1))
    : (squares.find((square) => square > from) ?? squares[0]);
  return next ?? from;
}

/** Returns the square that should have the focus, or undefined for a key that is not ours. */
export function handleKey(event: KeyboardEvent, board: BoardView, at: number): number | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const letter = letterOf(event);
  const plays = event.key === "Enter" || event.key === " " || event.code === "Space";
  const command: Command | undefined = plays ? `play ${squareName(at)}` : COMMANDS[letter];
  if (command) {
    const hinted = event.repeat ? -1 : send(command).view.board.hint;
    return command === "hint" && hinted >= 0 ? hinted : at;
  }
  if (letter === "n" || letter === "p")
    return nextLegal(board, at, letter === "p" || event.shiftKey);
  return stepTo(event.key, at);
}
