// The square on which a move was last refused, for as long as the board stays as it was then.
import { onReply, view } from "../core/game.ts";

let refused = { square: -1, discs: "" };

onReply(({ refusedSquare: square, view: { board } }) => {
  if (square >= 0) refused = { square, discs: board.discs };
});

/** -1 if there is none. */
export function lastRefusedSquare(): number {
  return refused.discs === view.value.board.discs ? refused.square : -1;
}
