// The square on which a move was last refused.
import { signal } from "@preact/signals";
import { onReply, view } from "../core/game.ts";

/** While its warning shows; a new count starts the blink again. */
export const refusal = signal({ square: -1, count: 0 });
let remembered = { square: -1, discs: "" };

onReply(({ refusedSquare: square, view: { board, tone } }) => {
  const before = refusal.peek();
  if (square >= 0) remembered = { square, discs: board.discs };
  if (square >= 0 || (before.square >= 0 && tone !== "warning")) {
    refusal.value = { square, count: before.count + 1 };
  }
});

/** For as long as the board stays as it was then; otherwise -1. */
export function lastRefusedSquare(): number {
  return remembered.discs === view.value.board.discs ? remembered.square : -1;
}
