// The rules and the facts of a board, written again on plain arrays so that they share nothing with
// the coach. A board is 64 of X, O and -.
export const CORNERS = [0, 7, 56, 63];
export const ALL = [...Array(64).keys()];
const AXES = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function ray(square, down, across) {
  const squares = [];
  let [row, column] = [(square >> 3) + down, (square % 8) + across];
  for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += across) {
    squares.push(row * 8 + column);
  }
  return squares;
}

const LINES = ALL.map((at) => AXES.map(([y, x]) => [ray(at, y, x), ray(at, -y, -x)]));
const RAYS = LINES.map((lines) => lines.flat().filter((squares) => squares.length > 0));
export const NEIGHBOURS = RAYS.map((rays) => rays.map(([first]) => first));

export const other = (disc) => (disc === "X" ? "O" : "X");
export const discOf = (color) => (color.toLowerCase() === "black" ? "X" : "O");
export const squareOf = (name) => "abcdefgh".indexOf(name[0]) + 8 * (Number(name[1]) - 1);
export const squaresOf = (board, disc) => ALL.filter((at) => board[at] === disc);

export function flips(board, disc, square) {
  const flipped = [];
  if (board[square] !== "-") return flipped;
  for (const squares of RAYS[square]) {
    let run = 0;
    while (board[squares[run]] === other(disc)) run++;
    if (run > 0 && board[squares[run]] === disc) flipped.push(...squares.slice(0, run));
  }
  return flipped;
}

const canPlay = (board, disc, square) => flips(board, disc, square).length > 0;
export const moves = (board, disc) => ALL.filter((at) => canPlay(board, disc, at));
const canMove = (board, disc) => ALL.some((at) => canPlay(board, disc, at));

export const START = { board: `${"-".repeat(27)}OX------XO${"-".repeat(27)}`, turn: "X" };

/** Any pass is made; `turn` is null at the end. */
export function play({ board, turn }, square) {
  const flipped = flips(board, turn, square);
  if (flipped.length === 0) throw new Error(`${turn} cannot play ${square} on ${board}`);
  const cells = [...board];
  for (const at of [square, ...flipped]) cells[at] = turn;
  const next = cells.join("");
  const mover = [other(turn), turn].find((disc) => canMove(next, disc));
  return { board: next, turn: mover ?? null, square, mover: turn };
}

/** The position, and then the one after each move. */
export function replay(position, squares) {
  const positions = [position];
  for (const square of squares) positions.push(play(positions.at(-1), square));
  return positions;
}

export const touchesEmpty = (board, at) => NEIGHBOURS[at].some((near) => board[near] === "-");
export const outside = (board, disc) =>
  squaresOf(board, disc).filter((at) => touchesEmpty(board, at));

export const besideEmptyCorner = (board, at) =>
  CORNERS.some((corner) => board[corner] === "-" && NEIGHBOURS[corner].includes(at));

/** Whether the square lies on an edge with that colour on both sides of it. */
export function isBetweenOnEdge(board, disc, at) {
  const [row, column] = [at >> 3, at % 8];
  const step = row % 7 === 0 ? 1 : 8;
  const onOneEdge = (row % 7 === 0) !== (column % 7 === 0);
  return onOneEdge && board[at - step] === disc && board[at + step] === disc;
}

export const EDGES = [0, 56].flatMap((start) => [
  ALL.slice(start, start + 8),
  ALL.filter((at) => at % 8 === start / 8),
]);
export const DIAGONALS = [ray(0, 1, 1).concat(0), ray(7, 1, -1).concat(7)];
export const emptiesOf = (board) => squaresOf(board, "-").length;

/** Whether that colour can take every disc within that many moves, whatever the other does. */
export function canWipeOut(position, disc, plies) {
  if (!position.board.includes(other(disc))) return true;
  if (plies === 0 || position.turn === null) return false;
  const works = (square) => canWipeOut(play(position, square), disc, plies - 1);
  return moves(position.board, position.turn)[position.turn === disc ? "some" : "every"](works);
}

export function region(board, square) {
  const found = new Set([square]);
  for (const at of found)
    for (const near of NEIGHBOURS[at]) if (board[near] === "-") found.add(near);
  return [...found].sort((left, right) => left - right);
}

/**
 * Discs proved never to flip: each of the four lines through one is full, or ends beside it, or has
 * such a disc of its colour beside it.
 */
export function safeDiscs(board, disc) {
  const safe = new Set();
  const holds = (sides) =>
    sides.some((side) => side.length === 0 || safe.has(side[0])) ||
    sides.every((side) => side.every((at) => board[at] !== "-"));
  for (let size = -1; size !== safe.size; ) {
    size = safe.size;
    for (const at of squaresOf(board, disc)) if (LINES[at].every(holds)) safe.add(at);
  }
  return safe;
}
