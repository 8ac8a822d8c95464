// "Play from here": a new game from a position of the review, with the old one kept.
import type { ReviewedMove, Step } from "../coach/answers.ts";
import { app } from "../core/assets.ts";
import { send, squareName } from "../core/game.ts";
import { showBoard } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { reviewedSave } from "./state.ts";

/** Both start from before the move, and go on through `steps`. */
export function canPlayFrom(move: ReviewedMove, steps: Step[]): boolean {
  return app.hasMove((steps.at(-1) ?? move).discs);
}

export function playFrom(ply: number, steps: Step[], seat: number): void {
  const transcript = steps.map(({ square }) => squareName(square)).join("");
  const { problem } = send(`branch ${ply - 1} ${transcript}`, reviewedSave.peek());
  if (problem) showNotice("review.cannot-branch", { seat });
  else showBoard();
}
