// What a hint or the chat may say of the position in play. `best` is the hinted square.
import {
  CORNERS,
  flips,
  isBetweenOnEdge,
  moves,
  NEIGHBOURS,
  other,
  outside,
  play,
  START,
  safeDiscs,
  squaresOf,
  touchesEmpty,
} from "./board.ts";
import { same } from "./claims.ts";

const afterEach = (now) => moves(now.board, now.turn).map((square) => play(now, square));
const repliesAfter = ({ board, mover }) => moves(board, other(mover));
const givesCorner = (after) => repliesAfter(after).some((square) => CORNERS.includes(square));
const isLeast = (now, count) =>
  afterEach(now).every((after) => count(after) >= count(play(now, now.best)));
const sorted = (squares) => [...new Set(squares)].sort((left, right) => left - right);
const rivalsBeside = ({ board, turn }, square) =>
  NEIGHBOURS[square].filter((at) => board[at] === other(turn));

const safeMarks = ({ board, marks }, side) =>
  marks.filter((at) => safeDiscs(board, side).has(at)).length;
const allSafe = (now, count, side) => now.marks.length === count && safeMarks(now, side) === count;

export const ADVICE_CLAIMS = {
  "It is <side>’s turn.": ({ turn }, side) => side === turn,
  "Try <square>.": ({ board, turn, best }, square) =>
    square === best && moves(board, turn).includes(best),
  "There is only one move here.": ({ board, turn }) => moves(board, turn).length === 1,
  "All four first moves are equally good.": ({ board }) => board === START.board,
  "You can take a corner.": ({ best }) => CORNERS.includes(best),
  "You can leave <side> with no move.": (now, rival) =>
    rival === other(now.turn) && repliesAfter(play(now, now.best)).length === 0,
  "Squeeze in between two of <side>’s edge discs.": ({ board, turn, best }, rival) =>
    rival === other(turn) && isBetweenOnEdge(board, rival, best),
  "You can win discs that never flip again.": (now) =>
    safeDiscs(play(now, now.best).board, now.turn).size > safeDiscs(now.board, now.turn).size,
  "Fill a lone empty square.": ({ board, best }) => !touchesEmpty(board, best),
  "Careful: some moves let <side> take a corner.": (now, rival) =>
    rival === other(now.turn) &&
    afterEach(now).some(givesCorner) &&
    !givesCorner(play(now, now.best)),
  "Find a move that leaves <side> only <count> choices?.": (now, rival, count) =>
    rival === other(now.turn) && repliesAfter(play(now, now.best)).length === count,
  "Leave few of your discs next to empty squares.": (now) =>
    isLeast(now, ({ board }) => outside(board, now.turn).length),
  "Look in the quarter of the board nearest <square>.": ({ best }, corner) =>
    CORNERS.includes(corner) &&
    Math.abs((best % 8) - (corner % 8)) < 4 &&
    Math.abs((best >> 3) - (corner >> 3)) < 4,

  "There is already a disc on <square>. A new disc goes on an empty square.": ({ board }, square) =>
    board[square] !== "-",
  "<side> can play on <square>: it flips <count> discs?.": (
    { board, turn, marks },
    side,
    square,
    count,
  ) => {
    const flipped = flips(board, turn, square);
    return side === turn && flipped.length === count && same(marks, sorted([square, ...flipped]));
  },
  "<side> cannot play on <square>, because none of <side>’s discs touches it. A move must trap at least one.":
    (now, side, square, rival) =>
      side === now.turn && rival === other(side) && rivalsBeside(now, square).length === 0,
  "<side> cannot play on <square>. Follow <side>’s marked discs from there in a straight line: none of <side>’s discs waits at the other end, so nothing is trapped.":
    (now, side, square, rival, again) =>
      side === now.turn &&
      again === side &&
      flips(now.board, side, square).length === 0 &&
      rivalsBeside(now, square).every((at) => now.marks.includes(at)) &&
      now.marks.every((at) => at === square || now.board[at] === rival),

  "The marked discs can never be flipped: <count> for Black and <count> for White.": (
    now,
    black,
    white,
  ) =>
    now.marks.length === black + white &&
    safeMarks(now, "X") === black &&
    safeMarks(now, "O") === white,
  "The <count> marked discs can never be flipped, and they are all <side>’s.": allSafe,
  "The marked disc can never be flipped. It is <side>’s.": (now, side) => allSafe(now, 1, side),
  "No disc is plainly safe yet. The first safe ones usually stand in a corner.": ({ board }) =>
    safeDiscs(board, "X").size + safeDiscs(board, "O").size === 0,

  "<side> is ahead, and wins by <count> discs? if both sides play perfectly from here.": (
    now,
    side,
    lead,
  ) => now.score() === (side === now.turn ? lead : -lead),
  "If both sides play perfectly from here, it will be a draw.": (now) => now.score() === 0,
  "<side> has more discs right now, but only the count at the end matters.": ({ board }, side) =>
    squaresOf(board, side).length > squaresOf(board, other(side)).length,
};
