// What the review may say of the whole game. `leads` are Black's.
import { CORNERS, emptiesOf, flips, NEIGHBOURS, other, squaresOf } from "./board.ts";
import { shows } from "./claims.ts";

/** An estimate within two discs of even counts as even. */
function leaderAt({ lead, exact }) {
  if (Math.abs(lead) < (exact ? 1 : 3)) return null;
  return lead > 0 ? "X" : "O";
}

export const isCostly = ({ loss, exact }) => loss >= (exact ? 1 : 3);

const holds = ({ leads }, leader, first, last = leads.length - 1) =>
  leads.slice(first, last + 1).every((lead) => leaderAt(lead) === leader);

const begins = (game, leader, ply) =>
  holds(game, leader, ply) && leaderAt(game.leads[ply - 1]) !== leader;

/** The computer's move is told, but is no turning point to learn from. */
const turns = ({ positions, moves, turning, cast }, { move, side, square }) =>
  positions[move].square === square &&
  positions[move].mover === side &&
  isCostly(moves[move - 1]) &&
  turning === (cast[side] === "computer" ? null : move);

const count = ({ positions }, side) => squaresOf(positions.at(-1).board, side).length;

const isAhead = (game, { side, n }) =>
  holds(game, side, game.first, game.last) &&
  n === Math.max(...game.leads.slice(game.first, game.last + 1).map(({ lead }) => Math.abs(lead)));

export const GAME_CLAIMS = {
  "result.won": (game, blanks) =>
    blanks.own > blanks.other &&
    blanks.own === count(game, blanks.side) &&
    blanks.other === count(game, other(blanks.side)),
  "result.draw": (game) => count(game, "X") === count(game, "O"),
  "turn.lost": (game, blanks) =>
    turns(game, blanks) && begins(game, other(blanks.side), blanks.move),
  "turn.evened": (game, blanks) =>
    turns(game, blanks) &&
    begins(game, null, blanks.move) &&
    leaderAt(game.leads[blanks.move - 1]) === blanks.side,
  "turn.slowly": (game, { side, move }) => game.turning === null && begins(game, side, move),
  "turn.even-since": (game, { move }) => game.turning === null && begins(game, null, move),
  "turn.never": (game) => game.turning === null && holds(game, null, 0),
  // These two say which stretch the next sentence is about.
  "story.move": (game, { first }) => Object.assign(game, { first, last: first }),
  "story.moves": (game, { first, last }) => Object.assign(game, { first, last }),
  "story.even": (game) => holds(game, null, game.first, game.last),
  "story.ahead": isAhead,
  "story.ahead-about": isAhead,
};

// In the rest, `about` are the moves that the takeaway names, `chosen` is the one that its picture
// is of, and `turns` are all the player's moves that were not forced.
const inARow = ({ about, turns }) =>
  turns
    .slice(turns.indexOf(about[0]))
    .slice(0, about.length)
    .every((move, at) => move === about[at]);
const each =
  (isTrue) =>
  (part, { n = 1, move = part.plies[0] }) =>
    n === part.about.length &&
    move === part.plies[0] &&
    part.about.every((one) => isTrue(one, part));
const isMistake = ({ loss }) => loss >= 6;
const isSound = (move) => !isCostly(move) && !move.hinted;
const flipsOf = ({ discs }, side, square) => flips(discs, side, square);
const cornerBeside = ({ discs, move }) =>
  CORNERS.find((at) => discs[at] === "-" && NEIGHBOURS[at].includes(move));
const showsBest = (part) => shows(part, { target: [part.chosen.best] });
const ROOM = /moves|wall|spare-move|quiet-move/;

export const TAKEAWAY_CLAIMS = {
  "takeaway.waiting": (part, blanks) =>
    each((move) => isCostly(move) && move.best === blanks.good)(part, blanks) &&
    inARow(part) &&
    showsBest(part),
  "takeaway.corners": each(
    (move, part) =>
      isMistake(move) &&
      part.end[cornerBeside(move)] === other(part.side) &&
      new Set(part.about.map(cornerBeside)).size === part.about.length &&
      shows(part, { target: [cornerBeside(part.chosen)], area: [part.chosen.move] }),
  ),
  "takeaway.greed": each(
    (move, { side, chosen, ...part }) =>
      isMistake(move) &&
      flipsOf(move, side, move.move).length > flipsOf(move, side, move.best).length &&
      shows(part, { discs: flipsOf(chosen, side, chosen.move), target: [chosen.move] }),
  ),
  "takeaway.room": each(
    (move, part) => isMistake(move) && ROOM.test(move.proof.reason) && showsBest(part),
  ),
  "takeaway.one-move": (part, blanks) =>
    each((move) => part.turns.every(({ loss }) => loss <= move.loss) && move.best === blanks.good)(
      part,
      blanks,
    ) && showsBest(part),
  "lesson.look-around": ({ about }) => about.length > 1,
  "lesson.gives-corner": ({ about }) => about.every((move) => cornerBeside(move) !== undefined),
  "lesson.greed": ({ about }) => about.every(({ discs }) => emptiesOf(discs) > 16),
  "lesson.count-dots": ({ about }) => about.every(({ proof }) => ROOM.test(proof.reason)),

  "praise.ending": each(
    (move, part) =>
      move.exact && move.loss === 0 && inARow(part) && part.about.at(-1) === part.turns.at(-1),
  ),
  "praise.run": each((move, part) => isSound(move) && inARow(part)),
  "praise.corners": each((move) => isSound(move) && CORNERS.includes(move.move)),
  "praise.good": each(isSound),
};
