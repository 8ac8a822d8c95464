// A title and a lesson must suit the reason, and make sense on the board that they stand beside.
import { besideEmptyCorner, CORNERS, EDGES, emptiesOf, moves } from "./board.ts";
import { marked } from "./claims.ts";

const isCorner = (square) => CORNERS.includes(square);
const hasEmptyCorner = ({ board }, squares = CORNERS) =>
  squares.some((at) => isCorner(at) && board[at] === "-");

/** For those reasons only, and where the board allows it. */
const suits =
  (reasons, isApt = () => true) =>
  (move) =>
    reasons.split(" ").includes(move.proof?.reason) && isApt(move);

const sizes = ({ left, right }) => [left, right].map(({ marks }) => marks[0]?.squares.length ?? 0);
const gapOf = (move) => Math.abs(sizes(move)[0] - sizes(move)[1]);

/** A few moves more or less out of many do not explain a great loss. */
const pinches = (move) =>
  emptiesOf(move.left.board) >= 6 &&
  gapOf(move) >= Math.max(...sizes(move)) * (move.stake >= 12 ? 1 / 3 : 1 / 4);

const THEIR_MOVES = "their-moves their-safe-moves their-moves-later";
const OWN_MOVES = "must-pass own-moves own-safe-moves own-moves-later";
const GAINS = "corner-with-discs gains-stable gains-stable-later";
const GIVES = "gives-corner-with-discs gives-stable gives-stable-later";

export const LESSON_CLAIMS = {
  "lesson.wipeout": suits("wipeout wins-all"),
  "lesson.corner": suits("takes-corner loses-corner wins-corner"),
  "lesson.corner-first": suits("corner-first", ({ bad, good }) => isCorner(bad) && isCorner(good)),
  "lesson.gives-corner": suits("gives-corner"),
  "lesson.beside-corner": suits("x-square c-square"),
  "lesson.corner-can-wait": suits("corner-can-wait", ({ good }) => !isCorner(good)),
  "lesson.sacrifice": suits("sacrifice"),
  "lesson.safe-beside-corner": suits("safe-beside-corner"),
  "lesson.wedge": suits("wedge", ({ left }) =>
    hasEmptyCorner(
      left,
      EDGES.find((edge) => edge.includes(marked(left, "target")[0])),
    ),
  ),
  "lesson.unbalanced-edge": suits("unbalanced-edge"),
  "lesson.diagonal": suits("holds-diagonal gives-diagonal"),
  "lesson.pass": suits("forces-pass must-pass"),
  "lesson.spare-move": suits("spare-move", ({ right, them }) => right.turn === them),
  "lesson.quiet-move": suits("quiet-move", ({ right }) => emptiesOf(right.board) >= 12),
  "lesson.their-moves": suits("their-moves their-moves-later", pinches),
  "lesson.own-moves": suits("own-moves own-moves-later", pinches),
  "lesson.safe-moves": suits("their-safe-moves own-safe-moves", (move) => {
    const { board, turn } = sizes(move)[0] < sizes(move)[1] ? move.left : move.right;
    return pinches(move) && moves(board, turn).some((at) => besideEmptyCorner(board, at));
  }),
  "lesson.wall": suits(
    "wall wall-later",
    (move) => emptiesOf(move.left.board) >= 12 && gapOf(move) >= Math.min(move.stake / 8 + 1, 8),
  ),
  "lesson.region": suits("region", ({ left }) => marked(left, "area").length > 1),
  "lesson.stable": suits(
    `${GAINS} ${GIVES}`,
    (move) => gapOf(move) >= Math.min(Math.floor(move.stake / 4), 12),
  ),
};

const OWN_TITLES =
  "wipeout wins-all corner-first corner-can-wait sacrifice safe-beside-corner wedge unbalanced-edge holds-diagonal gives-diagonal forces-pass spare-move quiet-move region";
const BOTH_WAYS = {
  ...Object.fromEntries(OWN_TITLES.split(" ").map((reason) => [reason, suits(reason)])),
  "their-moves": suits(THEIR_MOVES),
  "own-moves": suits(OWN_MOVES),
  wall: suits("wall wall-later"),
  "gains-stable": suits(GAINS),
  "gives-stable": suits(GIVES),
};
const FAULTS = {
  ...BOTH_WAYS,
  "missed-corner": suits("takes-corner wins-corner", ({ bad }) => !isCorner(bad)),
  "gives-corner": suits("gives-corner"),
  "loses-corner": suits("loses-corner"),
  "beside-corner": suits("x-square c-square", ({ board, bad }) => besideEmptyCorner(board, bad)),
};
const MERITS = {
  ...BOTH_WAYS,
  "takes-corner": suits("takes-corner", ({ good }) => isCorner(good)),
  "wins-corner": suits("wins-corner", ({ good }) => !isCorner(good)),
  "guards-corner": suits("gives-corner x-square c-square loses-corner", hasEmptyCorner),
};

const titles = (kind, claims, isKind) =>
  Object.entries(claims).map(([name, claim]) => [
    `${kind}.${name}`,
    (move) => isKind(move) && claim(move),
  ]);

export const TITLE_CLAIMS = {
  ...Object.fromEntries(titles("fault", FAULTS, ({ loss }) => loss > 0)),
  ...Object.fromEntries(titles("merit", MERITS, ({ loss }) => loss === 0)),
  "grade.forced": ({ board, us }) => moves(board, us).length === 1,
  "grade.best": ({ proof, loss }) => !proof && loss === 0,
  "grade.good": ({ proof, loss, exact, cost }) => !proof && !exact && loss < 3 && cost === "",
  "grade.slip": ({ proof, loss }) => !proof && loss > 0 && loss < 6,
  "grade.mistake": ({ proof, loss }) => !proof && loss >= 6,
};
