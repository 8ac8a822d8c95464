// What a hint or the chat may say of the position in play. `best` is the hinted square, and `asker`
// the colour that the chat answers.
import {
  besideEmptyCorner,
  CORNERS,
  emptiesOf,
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
import { marked, shows } from "./claims.ts";

const afterEach = (now) => moves(now.board, now.turn).map((square) => play(now, square));
const repliesAfter = ({ board, mover }) => moves(board, other(mover));
const givesCorner = (after) => repliesAfter(after).some((square) => CORNERS.includes(square));
const isLeast = (now, count) =>
  afterEach(now).every((after) => count(after) >= count(play(now, now.best)));

export const HINT_CLAIMS = {
  "idea.square": ({ board, turn, best }, { square }) =>
    square === best && moves(board, turn).includes(best),
  "idea.forced": ({ board, turn }) => moves(board, turn).length === 1,
  "idea.any": ({ board }) => board === START.board,
  "idea.wins-all": (now) => now.winsAll(now.turn),
  "idea.corner": ({ best }) => CORNERS.includes(best),
  "idea.pass": (now) => repliesAfter(play(now, now.best)).length === 0,
  "idea.wedge": ({ board, turn, best }) => isBetweenOnEdge(board, other(turn), best),
  "idea.stable": (now) =>
    safeDiscs(play(now, now.best).board, now.turn).size > safeDiscs(now.board, now.turn).size,
  "idea.hole": ({ board, best }) => !touchesEmpty(board, best),
  "idea.guard": (now) => afterEach(now).some(givesCorner) && !givesCorner(play(now, now.best)),
  "idea.few-replies": (now, { n }) => repliesAfter(play(now, now.best)).length === n,
  "idea.quiet": (now) => isLeast(now, ({ board }) => outside(board, now.turn).length),
  "idea.area": ({ area, best }) => area.includes(best),
};

const rivalsBeside = ({ board, asker }, square) =>
  NEIGHBOURS[square].filter((at) => board[at] === other(asker));
const safeOf = ({ board }, side) => [...safeDiscs(board, side)];
const allSafe = (now) => [...safeOf(now, "X"), ...safeOf(now, "O")];

function flipsAsSaid(now, { side, square, n }) {
  const flipped = flips(now.board, side, square);
  return (
    side === now.asker && flipped.length === n && shows(now, { target: [square], discs: flipped })
  );
}

export const CHAT_CLAIMS = {
  "chat.turn": ({ turn }, { side }) => side === turn,

  "why.taken": (now, { square }) => now.board[square] !== "-" && shows(now, { target: [square] }),
  "why.legal": (now, blanks) => now.asker === now.turn && flipsAsSaid(now, blanks),
  "why.off-turn": (now, blanks) => now.asker !== now.turn && flipsAsSaid(now, blanks),
  "why.apart": (now, { side, square }) =>
    side === now.asker &&
    rivalsBeside(now, square).length === 0 &&
    shows(now, { target: [square] }),
  "why.open-ended": (now, { side, square }) =>
    side === now.asker &&
    flips(now.board, side, square).length === 0 &&
    rivalsBeside(now, square).every((at) => marked(now, "discs").includes(at)) &&
    marked(now, "discs").every((at) => now.board[at] === other(side)),

  "safe.some": (now, { black, white }) =>
    safeOf(now, "X").length === black &&
    safeOf(now, "O").length === white &&
    shows(now, { safe: allSafe(now) }),
  "safe.one-side": (now, { side, n = 1 }) =>
    allSafe(now).length === n && shows(now, { safe: safeOf(now, side) }),
  "safe.none": (now) => allSafe(now).length === 0 && shows(now),
  "lesson.stable": (now) => allSafe(now).length > 0,
  "lesson.corner": ({ board }) => CORNERS.some((at) => board[at] === "-"),

  "look.centre": (now) =>
    emptiesOf(now.board) > 44 &&
    shows(now, { area: [27, 28, 35, 36].flatMap((at) => NEIGHBOURS[at]) }),
  "look.risky": (now) =>
    shows(now, {
      area: squaresOf(now.board, "-").filter((at) => besideEmptyCorner(now.board, at)),
    }),
  "look.wall": (now, { side }) =>
    side === now.asker && shows(now, { discs: outside(now.board, side) }),
  "look.regions": (now) => shows(now, { area: squaresOf(now.board, "-") }),

  "ahead.wins-all": (now, { side }) => now.winsAll(side),
  "ahead.exact": (now, { side, n }) => now.score() === (side === now.turn ? n : -n),
  "ahead.drawn": (now) => now.score() === 0,
  "ahead.fewer-discs": ({ board }, { side }) =>
    squaresOf(board, other(side)).length > squaresOf(board, side).length,
};
