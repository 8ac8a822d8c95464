// Checks every statement, board and mark of a review. It throws at the first that is wrong.
import { equal, ok } from "node:assert/strict";
import { discOf, other, replay, START, squareOf, squaresOf } from "./board.ts";
import { readerOf } from "./claims.ts";
import { GAME_CLAIMS } from "./game-claims.ts";
import { MOVE_CLAIMS } from "./move-claims.ts";

function replayLine(position, steps, place) {
  const line = replay(
    position,
    steps.map(({ square }) => square),
  );
  for (const [at, { discs, color, marks }] of steps.entries()) {
    equal(`${discs} ${discOf(color)}`, `${line[at + 1].board} ${line[at + 1].mover}`, place);
    line[at + 1].marks = marks;
  }
  return line;
}

export function checkerOf(coach) {
  const aboutMoves = readerOf(MOVE_CLAIMS);
  const aboutGames = readerOf(GAME_CLAIMS);

  function checkMove(move, position, place) {
    const lines = [move.playedLine, move.otherLine].map((steps) =>
      replayLine(position, steps, place),
    );
    const [worse, better] = move.loss > 0 ? lines : lines.reverse();
    // The solver is not needed to see that nothing beats a wipeout, and early on it could not tell.
    const isWipeout = !move.playedLine[0].discs.includes(other(position.turn));
    const solve = () =>
      isWipeout && squaresOf(position.board, "-").length > 16
        ? { losses: { [move.move]: 0 } }
        : coach.solve(position);
    const solved = move.exact ? solve() : undefined;
    equal(move.discs, position.board, place);
    if (solved) {
      equal(move.loss, solved.losses[move.move], place);
      equal(solved.losses[move.best], 0, place);
    }
    const [us, them] = [position.turn, other(position.turn)];
    const exactLosses = () => (solved ?? coach.solve(position)).losses;
    aboutMoves.read(move.text, {
      ...move,
      board: position.board,
      us,
      them,
      worse,
      better,
      exactLosses,
      place,
    });
    const cost = `Cost ${move.exact ? "" : "about "}${move.loss} disc${move.loss === 1 ? "" : "s"}`;
    equal(move.cost, move.loss > 0 ? cost : "", place);
  }

  function checkHighlights({ best, costly }, moves, place) {
    const slips = moves.filter(({ loss, exact }) => loss >= (exact ? 1 : 3));
    const dearest = slips.sort((left, right) => right.loss - left.loss).slice(0, 3);
    const lossAt = (ply) => moves.find((move) => move.ply === ply).loss;
    equal(costly.map(lossAt).join(), dearest.map(({ loss }) => loss).join(), place);
    ok(best === null || lossAt(best) === 0, place);
  }

  function check(transcript, review) {
    const positions = replay(START, transcript.match(/../g).map(squareOf));
    equal(review.moves.length, positions.length - 1, transcript);
    for (const [at, move] of review.moves.entries()) {
      const place = `move ${at + 1} of ${transcript}`;
      const isLate = squaresOf(move.discs, "-").length <= 16;
      equal(move.move, positions[at + 1].square, place);
      ok(move.exact || !isLate || review.progress < 100, `${place} is not exact`);
      checkMove(move, positions[at], place);
    }
    for (const color of ["black", "white"]) {
      checkHighlights(
        review[color],
        review.moves.filter((move) => move.color === color),
        transcript,
      );
    }
    for (const text of [review.summary, ...review.story]) {
      aboutGames.read(text, { ...review, positions, place: transcript });
    }
  }
  return { check, unseen: aboutMoves.unseen };
}
