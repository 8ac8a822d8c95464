// "Play from here": a new game from a position of the review, with the old one kept.
import type { Step } from "../coach/answers.ts";
import { send, squareName, view } from "../core/game.ts";
import { showBoard } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { seatAt } from "../ui/seat.tsx";
import { reviewedPlace, reviewedSave } from "./state.ts";

/** From before the move `ply`, and on through `steps`. */
export async function playFrom(ply: number, steps: Step[], seat: number): Promise<void> {
  const save = reviewedSave.peek();
  const { language } = seatAt(seat);
  const wasInPlay = reviewedPlace()?.save === undefined && !view.peek().visiting;
  const transcript = steps.map(({ square }) => squareName(square)).join("");
  const { problem } = send(`branch ${ply - 1} ${transcript}`, save);
  if (problem) return showNotice("review.cannot-branch", { seat });
  showBoard();
  try {
    // The core sets the game in play aside; one from a link or a file is not stored yet.
    if (!wasInPlay) await (await import("../files/importing.ts")).keepOpened(save, language);
    showNotice("review.branched", { seat });
  } catch {
    // Its link or file still has it, and nothing has claimed otherwise.
  }
}
