// What the coach can be asked, and the shape of the answers that src/coach/ writes. A square is a
// number from 0 (a1) to 63 (h8), and -1 is none. Every text is ready to show.
import type { Color } from "../core/reply.ts";

/** One move of a line, and the board after it. */
export interface Step {
  square: number;
  color: Color;
  /** 64 of X, O and -, from a1 to h8. */
  discs: string;
  /** The squares that the reason speaks of, where it is this board that shows them. */
  marks: number[];
}

export type Grade = "forced" | "best" | "good" | "slip" | "mistake";

export interface ReviewedMove {
  /** From 1; passes are left out. */
  ply: number;
  color: Color;
  move: number;
  best: number;
  /** Discs that the mover gave up; whole where exact. */
  loss: number;
  exact: boolean;
  hinted: boolean;
  grade: Grade;
  /** A few words for a list, such as "Gave up a corner". */
  title: string;
  /** "Cost about 8 discs", or empty. */
  cost: string;
  text: string;
  /** The board before the move, and the squares to highlight on it. */
  discs: string;
  marks: number[];
  /** Each begins with its move and goes on with the best play found. */
  playedLine: Step[];
  /** The better move's; for a best move, the weaker one's that `text` names; or empty. */
  otherLine: Step[];
}

/** The numbers are plies. */
export interface PlayerReview {
  /** The player's name, "Computer", or else the colour. */
  name: string;
  best: number | null;
  /** Up to three, the dearest first. */
  costly: number[];
  /** Stands in for what is missing above, such as "No big mistakes."; or empty. */
  note: string;
}

export interface Review {
  /** From 0 to 100. Until it is 100, anything may still change. */
  progress: number;
  /** Who won and where the game turned. */
  summary: string;
  /** The name of the opening, or empty. */
  opening: string;
  /** The ply after which the result never changed hands. */
  turning: number | null;
  /** Black's final lead in discs with the best play: at the start, and after each move. */
  leads: { lead: number; exact: boolean }[];
  /** The graph in words, one sentence for each stretch of the game. */
  story: string[];
  black: PlayerReview;
  white: PlayerReview;
  moves: ReviewedMove[];
}

export interface Hint {
  square: number;
  /** What to look for; it does not give the square away. */
  idea: string;
  /** Names the square and why. */
  where: string;
}

/** An answer of the chat, with the board that it speaks of. */
export interface Remark {
  text: string;
  discs: string;
  marks: number[];
}

export interface Answers {
  review: Review;
  hint: Hint;
  /** The computer's move at a level from 1, with a seed below 2 ** 31. */
  [move: `move ${number} ${number}`]: { square: number };
  /** Why the side to move can or cannot play on a square, such as `why d3`. */
  [why: `why ${string}`]: Remark;
  ahead: Remark;
  safe: Remark;
  last: Remark;
  look: Remark;
}

export type Question = keyof Answers;
