// Labels that more than one part of the review uses. The coach writes every sentence of advice.
import type { Review, ReviewedMove } from "../coach/answers.ts";
import { squareName } from "../core/game.ts";
import type { Say } from "../core/words.ts";

export function nameMove(say: Say, review: Review, { ply, color, move }: ReviewedMove): string {
  return say("review.move-by", { n: ply, who: review[color].name, square: squareName(move) });
}

export function placeInGame(say: Say, { moves }: Review, ply: number): string {
  return say("review.move-of", { n: ply, total: moves.length });
}

/** One point of the graph, read out. */
export function describeLead(say: Say, { leads }: Review, ply: number): string {
  const { lead = 0, exact = false } = leads[ply] ?? {};
  const n = Math.round(Math.abs(lead));
  if (n === 0) return say("review.level");
  const ahead = say(lead > 0 ? "review.black-ahead" : "review.white-ahead");
  return say(exact ? "review.lead" : "review.lead-about", { ahead, n });
}
