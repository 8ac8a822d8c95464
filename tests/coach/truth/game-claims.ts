// What the review may say of the whole game. `leads` are Black's, and `end` is the last position.
import { other, squaresOf } from "./board.ts";

/** An estimate within two discs of even counts as even. */
function leaderAt({ lead, exact }) {
  if (Math.abs(lead) < (exact ? 1 : 3)) return null;
  return lead > 0 ? "X" : "O";
}

const holds = ({ leads }, leader, first, last = leads.length - 1) =>
  leads.slice(first, last + 1).every((lead) => leaderAt(lead) === leader);

const begins = (game, leader, ply) =>
  ply === game.turning && holds(game, leader, ply) && leaderAt(game.leads[ply - 1]) !== leader;

const wasCostly = ({ positions, moves }, ply, side, square) =>
  positions[ply].square === square && positions[ply].mover === side && moves[ply - 1].loss > 0;

const count = ({ positions }, side) => squaresOf(positions.at(-1).board, side).length;

const isAhead = (game, first, last, side, most) =>
  holds(game, side, first, last) &&
  most === Math.max(...game.leads.slice(first, last + 1).map(({ lead }) => Math.abs(lead)));

export const GAME_CLAIMS = {
  "<side> won, <count> to <count>.": (game, side, own, others) =>
    own > others && own === count(game, side) && others === count(game, other(side)),
  "It was a draw.": (game) => count(game, "X") === count(game, "O"),
  "The game turned at move <count>, when <side> played <square>. From then on, <side> was ahead.": (
    game,
    ply,
    side,
    square,
    rival,
  ) => wasCostly(game, ply, side, square) && rival === other(side) && begins(game, rival, ply),
  "The game turned at move <count>, when <side> played <square> and let the lead go.": (
    game,
    ply,
    side,
    square,
  ) =>
    wasCostly(game, ply, side, square) &&
    begins(game, null, ply) &&
    leaderAt(game.leads[ply - 1]) === side,
  "<side> pulled ahead little by little, and stayed ahead from move <count>.": (game, side, ply) =>
    begins(game, side, ply),
  "From move <count> on, it was about even.": (game, ply) => begins(game, null, ply),
  "Neither side was ever clearly ahead.": (game) => holds(game, null, 0),
  "Move <count>: about even.": (game, ply) => holds(game, null, ply, ply),
  "Moves <count> to <count>: about even.": (game, first, last) => holds(game, null, first, last),
  "Move <count>: <side> ahead, by up to (?:about )?<count> discs?.": (game, ply, ...rest) =>
    isAhead(game, ply, ply, ...rest),
  "Moves <count> to <count>: <side> ahead, by up to (?:about )?<count> discs?.": isAhead,
};
