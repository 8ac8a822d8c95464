// What the review may say of one move. `worse` and `better` are the two lines as this check has
// replayed them: the position before, then the one after each move, with the marks shown on it.
import {
  besideEmptyCorner,
  CORNERS,
  isBetweenOnEdge,
  moves,
  NEIGHBOURS,
  other,
  outside,
  region,
  safeDiscs,
  squaresOf,
} from "./board.ts";
import { same } from "./claims.ts";

const begins = (line, square) => line[1].square === square;
const pair = ({ worse, better }, bad, good) => begins(worse, bad) && begins(better, good);
const isEmptyCorner = ({ board }, square) => CORNERS.includes(square) && board[square] === "-";
const canPlay = (at, side, square) => at.turn === side && moves(at.board, side).includes(square);
const isDiagonal = (from, to) => from % 8 !== to % 8 && from >> 3 !== to >> 3;

/** The side takes that corner in the line, where it is marked, and never in the other. */
function takesOnlyIn(line, otherLine, side, corner) {
  const step = line.find(({ square, mover }, at) => at > 0 && square === corner && mover === side);
  return (
    CORNERS.includes(corner) &&
    same(step.marks, [corner]) &&
    otherLine.at(-1).board[corner] !== side
  );
}

function isBesideCorner(move, bad, corner) {
  return (
    begins(move.worse, bad) &&
    isEmptyCorner(move, corner) &&
    NEIGHBOURS[corner].includes(bad) &&
    same(move.worse[1].marks, [corner])
  );
}

const choices = (at, side) => (at.turn === side ? moves(at.board, side) : []);
const safeChoices = (at, side) =>
  choices(at, side).filter((to) => !besideEmptyCorner(at.board, to));
const wall = (at, side) => outside(at.board, side);

/** Compares a count in the two lines after `played` moves; the line named first has more. */
const counts = (count, first, whose, played) => (move, start, side, more, otherStart, fewer) => {
  const lines = first === "worse" ? [move.worse, move.better] : [move.better, move.worse];
  const found = lines.map((line) => count(line[played], side));
  return (
    side === move[whose] &&
    begins(lines[0], start) &&
    begins(lines[1], otherStart) &&
    more > fewer &&
    same(
      found.map(({ length }) => length),
      [more, fewer],
    ) &&
    lines.every((line, at) => same(line[played].marks, found[at]))
  );
};

/** The marked discs never flip, and the other line shows each of them not to be held. */
const secures = (which, whose, played) => (move, start, side, count) => {
  const [line, otherLine] =
    which === "worse" ? [move.worse, move.better] : [move.better, move.worse];
  const { board, marks } = line[played];
  const safe = safeDiscs(board, side);
  const isLostThere = (at) => otherLine.slice(played).some((there) => there.board[at] !== side);
  return (
    side === move[whose] &&
    begins(line, start) &&
    marks.length === count &&
    marks.every((at) => safe.has(at) && isLostThere(at))
  );
};

const later =
  (check, ...settings) =>
  (move, further, ...rest) =>
    check(...settings, 1 + further)(move, ...rest);

function fillsLast(line, squares) {
  return line.find(({ board }) => squares.every((at) => board[at] !== "-")).mover;
}

/** Wherever the value is said to be exact, the solver's loss for that square. */
const lossOf = (move, square) => move.exactLosses()[square];

export const MOVE_CLAIMS = {
  "There was no other move.": ({ board, us }) => moves(board, us).length === 1,
  "No move was better.": (move) => lossOf(move, move.move) === 0,
  "The coach found no better move.": (move) => !move.exact && move.loss === 0,
  "A good move; <square> looks only a little better.": (move, good) =>
    !move.exact && move.loss < 3 && good === move.best && pair(move, move.move, good),
  "It was better to play <square>.": (move, good) =>
    move.loss > 0 && good === move.best && pair(move, move.move, good),
  "Playing <square> instead would have cost <count> discs.": (move, bad, cost) =>
    pair(move, bad, move.move) && lossOf(move, bad) - lossOf(move, move.move) === cost,
  "Playing <square> instead would have cost about <count> discs.": (move, bad) =>
    pair(move, bad, move.move),
  "No one simple rule explains it. The gain shows only in the play that follows: <line>.": (
    { better },
    line,
  ) => line.every((square, at) => better[at + 1].square === square),
  "No simple rule explains it; it comes down to counting. After <line>, <side> ends with <count> discs?.":
    ({ better, us }, line, side, count) =>
      same(
        line,
        better.slice(1).map(({ square }) => square),
      ) &&
      side === us &&
      better.at(-1).turn === null &&
      squaresOf(better.at(-1).board, side).length === count,

  "After <square>, <side> can go on to flip every disc that <side> has.": (
    move,
    bad,
    rival,
    side,
  ) =>
    begins(move.worse, bad) &&
    side === move.us &&
    rival === move.them &&
    squaresOf(move.worse.at(-1).board, side).length === 0,
  "Starting with <square>, <side> can flip every disc that <side> has.": (
    move,
    good,
    side,
    rival,
  ) =>
    begins(move.better, good) &&
    side === move.us &&
    rival === move.them &&
    squaresOf(move.better.at(-1).board, rival).length === 0,
  "At <square>, <side> takes a corner at once; <square> leaves it empty.": (
    move,
    good,
    side,
    bad,
  ) =>
    side === move.us && pair(move, bad, good) && takesOnlyIn(move.better, move.worse, side, good),
  "After <square>, <side> can take the corner <square>; after <square>, <side> cannot.": (
    move,
    bad,
    rival,
    corner,
    good,
    again,
  ) =>
    rival === move.them &&
    again === rival &&
    pair(move, bad, good) &&
    isEmptyCorner(move, corner) &&
    canPlay(move.worse[1], rival, corner) &&
    !canPlay(move.better[1], rival, corner) &&
    same(move.worse[1].marks, [corner]),
  "The square <square> is diagonally next to the empty corner <square>.": (move, bad, corner) =>
    isBesideCorner(move, bad, corner) && isDiagonal(bad, corner),
  "The square <square> is right beside the empty corner <square>, and with good play <side> goes on to take that corner.":
    (move, bad, corner, rival) =>
      isBesideCorner(move, bad, corner) &&
      !isDiagonal(bad, corner) &&
      rival === move.them &&
      move.worse.at(-1).board[corner] === rival,
  "After <square>, <side> can squeeze in at <square>, between two of <side>’s discs on the edge.": (
    move,
    bad,
    rival,
    gap,
    side,
  ) => {
    const canWedge = (at) => canPlay(at, rival, gap) && isBetweenOnEdge(at.board, side, gap);
    return (
      side === move.us &&
      rival === other(side) &&
      begins(move.worse, bad) &&
      canWedge(move.worse[1]) &&
      !canWedge(move.better[1]) &&
      same(move.worse[1].marks, [gap])
    );
  },
  "With good play after <square>, <side> goes on to take the corner <square>.": (
    move,
    start,
    side,
    corner,
  ) => {
    const [line, otherLine] =
      side === move.us ? [move.better, move.worse] : [move.worse, move.better];
    return begins(line, start) && takesOnlyIn(line, otherLine, side, corner);
  },
  "After <square>, <side> has no move, so <side> plays again; after <square>, <side> gets a turn.":
    (move, good, rival, side, bad, again) =>
      side === move.us &&
      rival === move.them &&
      again === rival &&
      pair(move, bad, good) &&
      move.better[1].turn === side &&
      move.worse[1].turn === rival,
  "After <square> and the best reply, <side> has no move and must pass.": (move, bad, side) =>
    side === move.us &&
    begins(move.worse, bad) &&
    move.worse[2].mover === move.them &&
    move.worse[2].turn === move.them,
  "Look at the little group of empty squares at <square>. With good play after <square>, <side> fills the last of them; after <square>, <side> does.":
    (move, square, good, side, bad, rival) => {
      const squares = region(move.board, square);
      return (
        side === move.us &&
        rival === move.them &&
        pair(move, bad, good) &&
        same(move.marks, squares) &&
        fillsLast(move.better, squares) === side &&
        fillsLast(move.worse, squares) === rival
      );
    },

  "Playing <square> makes <count> of <side>’s discs safe for good; <square> does not.": (
    move,
    good,
    count,
    side,
    bad,
  ) => begins(move.worse, bad) && secures("better", "us", 1)(move, good, side, count),
  "After <square>, <side> can reply <square> and get <count> discs that can never be flipped.": (
    move,
    bad,
    rival,
    reply,
    count,
  ) =>
    move.worse[2].square === reply &&
    move.worse[2].mover === rival &&
    secures("worse", "them", 2)(move, bad, rival, count),
  "After <square>, <side> has <count> moves to choose from; after <square>, <count>.": counts(
    choices,
    "worse",
    "them",
    1,
  ),
  "After <square>, <side> has <count> moves that are not next to an empty corner; after <square>, <count>.":
    counts(safeChoices, "worse", "them", 1),
  "After <square>, <side> has <count> discs touching empty squares; after <square>, <count>.":
    counts(wall, "worse", "us", 1),
  "After <square> and the best reply, <side> has <count> moves to choose from; after <square>, <count>.":
    counts(choices, "better", "us", 2),
  "After <square> and the best reply, <side> has <count> moves that are not next to an empty corner; after <square>, <count>.":
    counts(safeChoices, "better", "us", 2),

  "With good play, <count> moves? after <square>, <side> has <count> discs safe for good that <square> does not secure.":
    later(secures, "better", "us"),
  "With good play, <count> moves? after <square>, <side> has gained <count> discs that can never be flipped.":
    later(secures, "worse", "them"),
  "With good play, <count> moves? after <square>, <side> has <count> discs touching empty squares; after <square>, <count>.":
    later(counts, wall, "worse", "us"),
  "With good play, <count> moves? after <square>, <side> has <count> squares to choose from; after <square>, <count>.":
    (move, further, start, side, ...rest) => {
      const [first, whose] = side === move.us ? ["better", "us"] : ["worse", "them"];
      return counts(choices, first, whose, 1 + further)(move, start, side, ...rest);
    },
};
