// The facts that a reason may state, with the marks that must show them. `worse` and `better` are
// the two lines as this check has replayed them: the position before, then the one after each move.
// `left` and `right` are the boards of each that are drawn side by side.
import {
  besideEmptyCorner,
  CORNERS,
  DIAGONALS,
  EDGES,
  flips,
  isBetweenOnEdge,
  moves,
  NEIGHBOURS,
  other,
  outside,
  region,
  safeDiscs,
  squaresOf,
  touchesEmpty,
} from "./board.ts";
import { marked, same, shows } from "./claims.ts";

const isEmptyCorner = ({ board }, square) => CORNERS.includes(square) && board[square] === "-";
const choices = (at, side) => (at.turn === side ? moves(at.board, side) : []);
const canPlay = (at, side, square) => choices(at, side).includes(square);
const isDiagonal = (from, to) => from % 8 !== to % 8 && from >> 3 !== to >> 3;
const takes = (at, side, corner) =>
  CORNERS.includes(corner) && at.square === corner && at.mover === side;
const atOnce = ({ left, right }) => left.played === 1 && right.played === 1;
const flippedAt = (line, played) =>
  flips(line[played - 1].board, line[played].mover, line[played].square);

const safeChoices = (at, side) =>
  choices(at, side).filter((to) => !besideEmptyCorner(at.board, to));
const COUNTED = {
  moves: ["moves", choices],
  safeMoves: ["moves", safeChoices],
  wall: ["discs", (at, side) => outside(at.board, side)],
  safeDiscs: ["safe", (at, side) => [...safeDiscs(at.board, side)]],
};

/** Compares a count after `played` moves, or after those that the text names; `larger` has more. */
const counts =
  (what, whose, larger, played) =>
  (move, { n, m, fewer, later }) => {
    const [kind, count] = COUNTED[what];
    const boards = larger === "worse" ? [move.left, move.right] : [move.right, move.left];
    const found = boards.map((at) => count(at, move[whose]));
    return (
      move.proof.counts &&
      boards.every(
        (at, which) => at.played === (played ?? later + 1) && shows(at, { [kind]: found[which] }),
      ) &&
      n === found[0].length &&
      (m ?? fewer) === found[1].length &&
      n > found[1].length
    );
  };

const both =
  (...claims) =>
  (move, blanks) =>
    claims.every((claim) => claim(move, blanks));
const isReply = ({ worse, them }, { square }) =>
  worse[2].square === square && worse[2].mover === them;

const wipes = (line, at, side) =>
  !at.board.includes(side) && shows(at, { target: [at.square], discs: flippedAt(line, at.played) });

const isBeside = (move, { square }) =>
  isEmptyCorner(move, square) &&
  NEIGHBOURS[square].includes(move.bad) &&
  shows(move.left, { target: [square], area: [move.bad] }) &&
  shows(move.right) &&
  (move.left.played === 1 || takes(move.left, move.them, square));

const takesOnly = (at, otherAt, side, corner) =>
  takes(at, side, corner) &&
  shows(at, { target: [corner] }) &&
  shows(otherAt) &&
  otherAt.board[corner] !== side;

function holdsDiagonal(at, side) {
  const discs = marked(at, "discs");
  const lines = DIAGONALS.filter((line) => line.some((square) => discs.includes(square))).flat();
  const corners = marked(at, "barred");
  return (
    corners.length > 0 &&
    at.marks.length === 2 &&
    same(
      discs,
      lines.filter((square) => at.board[square] !== "-"),
    ) &&
    discs.every((square) => at.board[square] === side) &&
    corners.every(
      (corner) =>
        isEmptyCorner(at, corner) &&
        lines.includes(corner) &&
        !moves(at.board, other(side)).includes(corner),
    )
  );
}

const fillsLast = (at, side, squares) =>
  squares.every((square) => at.board[square] !== "-") &&
  squares.includes(at.square) &&
  at.mover === side &&
  shows(at, { area: squares, target: [at.square] });

const showsDots = (at, played, side) =>
  at.played === played && at.turn === side && shows(at, { moves: choices(at, side) });

export const FACT_CLAIMS = {
  "fact.none": ({ better, proof }, { line }) =>
    !proof && line.every((square, at) => better[at + 1].square === square),
  "fact.counting": ({ better, us, proof }, { line, n }) =>
    !proof &&
    line.join() ===
      better
        .slice(1)
        .map(({ square }) => square)
        .join() &&
    better.at(-1).turn === null &&
    squaresOf(better.at(-1).board, us).length === n,

  "fact.wipeout": ({ worse, left, right, us }) => wipes(worse, left, us) && shows(right),
  "fact.wins-all": ({ better, left, right, them }) => wipes(better, right, them) && shows(left),

  "fact.corner-first": ({ left, right, us, them, bad, good }) =>
    takes(left, them, good) &&
    takes(right, us, bad) &&
    shows(left, { target: [good] }) &&
    shows(right, { target: [good, bad] }),
  "fact.takes-corner": (move) =>
    atOnce(move) &&
    takes(move.right, move.us, move.good) &&
    [move.left, move.right].every((at) => shows(at, { target: [move.good] })),
  "fact.gives-corner": ({ left, right, them, ...move }, { square }) =>
    atOnce({ left, right }) &&
    isEmptyCorner(move, square) &&
    canPlay(left, them, square) &&
    !canPlay(right, them, square) &&
    shows(left, { target: [square], discs: flips(left.board, them, square) }) &&
    shows(right, { barred: [square] }),
  "fact.x-square": both(isBeside, ({ bad }, { square }) => isDiagonal(bad, square)),
  "fact.c-square": both(
    isBeside,
    ({ bad, left, them }, { square }) => !isDiagonal(bad, square) && takes(left, them, square),
  ),
  "fact.corner-can-wait": ({ better, left, right, us, them, bad }) =>
    takes(left, us, bad) &&
    takes(right, us, bad) &&
    !better.slice(1).some((at) => canPlay(at, them, bad)) &&
    [left, right].every((at) => shows(at, { target: [bad] })),
  "fact.sacrifice": ({ better, left, right, us, them }, { square, other: prize }) =>
    better.slice(1, right.played).some((at) => takes(at, them, square)) &&
    takes(right, us, prize) &&
    shows(right, { target: [prize], given: [square] }) &&
    shows(left),
  "fact.safe-beside-corner": ({ better, left, right, them, good }, { square }) =>
    isEmptyCorner(right, square) &&
    NEIGHBOURS[square].includes(good) &&
    !better.slice(1).some((at) => canPlay(at, them, square)) &&
    shows(right, { barred: [square], area: [good] }) &&
    shows(left),
  "fact.loses-corner": ({ left, right, them }, { square }) => takesOnly(left, right, them, square),
  "fact.wins-corner": ({ left, right, us }, { square }) => takesOnly(right, left, us, square),

  "fact.wedge": ({ left, right, us, them }, { square }) => {
    const canWedge = (at) => canPlay(at, them, square) && isBetweenOnEdge(at.board, us, square);
    const edge = EDGES.find((squares) => squares.includes(square));
    return (
      atOnce({ left, right }) &&
      canWedge(left) &&
      !canWedge(right) &&
      shows(right) &&
      shows(left, { target: [square], discs: edge.filter((at) => NEIGHBOURS[square].includes(at)) })
    );
  },
  "fact.unbalanced-edge": ({ left, right, us, bad }, { square }) => {
    const edge = EDGES.find((squares) => squares.includes(square));
    const five = edge.filter((at) => left.board[at] !== "-");
    return (
      atOnce({ left, right }) &&
      besideEmptyCorner(left.board, square) &&
      five.includes(bad) &&
      same(
        five,
        edge.slice(1, -1).filter((at) => at !== square),
      ) &&
      five.every((at) => left.board[at] === us) &&
      shows(left, { target: [square], discs: five }) &&
      shows(right)
    );
  },
  "fact.holds-diagonal": (move) =>
    atOnce(move) && holdsDiagonal(move.right, move.us) && shows(move.left),
  "fact.gives-diagonal": both(
    isReply,
    ({ left, right, them }) => left.played === 2 && holdsDiagonal(left, them) && shows(right),
  ),

  "fact.forces-pass": ({ left, right, us, them }) =>
    showsDots(left, 1, them) && showsDots(right, 1, us),
  "fact.must-pass": ({ left, right, us, them }) =>
    left.mover === them && showsDots(left, 2, them) && showsDots(right, 2, us),
  "fact.spare-move": ({ board, left, right, them, good }, { n }) => {
    const before = moves(board, them);
    const opened = (at) => safeChoices(at, them).filter((square) => !before.includes(square));
    return (
      atOnce({ left, right }) &&
      !before.includes(good) &&
      opened(right).length === 0 &&
      opened(left).length === n &&
      shows(left, { moves: opened(left) }) &&
      shows(right)
    );
  },
  "fact.quiet-move": ({ worse, better, left, right }) => {
    const loud = flippedAt(worse, 1).filter((at) => touchesEmpty(left.board, at));
    return (
      atOnce({ left, right }) &&
      loud.length > 1 &&
      !flippedAt(better, 1).some((at) => touchesEmpty(right.board, at)) &&
      shows(left, { discs: loud }) &&
      shows(right, { discs: flippedAt(better, 1) })
    );
  },
  "fact.region": ({ board, left, right, us, them }, { square }) =>
    fillsLast(right, us, region(board, square)) && fillsLast(left, them, region(board, square)),

  "fact.their-moves": counts("moves", "them", "worse", 1),
  "fact.their-safe-moves": counts("safeMoves", "them", "worse", 1),
  "fact.wall": counts("wall", "us", "worse", 1),
  "fact.own-moves": counts("moves", "us", "better", 2),
  "fact.own-safe-moves": counts("safeMoves", "us", "better", 2),
  "fact.corner-with-discs": both(counts("safeDiscs", "us", "better", 1), ({ good }) =>
    CORNERS.includes(good),
  ),
  "fact.gains-stable": both(
    counts("safeDiscs", "us", "better", 1),
    ({ good }) => !CORNERS.includes(good),
  ),
  "fact.gives-corner-with-discs": both(
    isReply,
    counts("safeDiscs", "them", "worse", 2),
    (_, { square }) => CORNERS.includes(square),
  ),
  "fact.gives-stable": both(
    isReply,
    counts("safeDiscs", "them", "worse", 2),
    (_, { square }) => !CORNERS.includes(square),
  ),
  "fact.own-moves-later": counts("moves", "us", "better"),
  "fact.their-moves-later": counts("moves", "them", "worse"),
  "fact.wall-later": counts("wall", "us", "worse"),
  "fact.gains-stable-later": counts("safeDiscs", "us", "better"),
  "fact.gives-stable-later": counts("safeDiscs", "them", "worse"),
};
