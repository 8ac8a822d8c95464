// Checks every statement, board and mark of a review. It throws at the first that is wrong.
import { equal, ok } from "node:assert/strict";
import { discOf, emptiesOf, replay, START, squareOf } from "./board.ts";
import { readerOf } from "./claims.ts";
import { GAME_CLAIMS, isCostly, TAKEAWAY_CLAIMS } from "./game-claims.ts";
import { moveCheckerOf } from "./move-check.ts";

function checkHighlights({ best, costly }, moves, place) {
  const dearest = moves
    .filter(isCostly)
    .sort((left, right) => right.loss - left.loss)
    .slice(0, 3);
  const lossAt = (ply) => moves.find((move) => move.ply === ply).loss;
  equal(costly.map(lossAt).join(), dearest.map(({ loss }) => loss).join(), place);
  ok(best === null || lossAt(best) === 0, place);
}

export function checkerOf(coach) {
  const aboutMoves = moveCheckerOf(coach);
  const aboutGames = readerOf(GAME_CLAIMS);
  const aboutPlayers = readerOf(TAKEAWAY_CLAIMS);

  function checkPlayer(reviews, color, game) {
    const { lessons } = reviews[0][color];
    const side = discOf(color);
    const own = game.moves.filter((move) => move.color === color);
    equal(lessons === null, game.cast[side] === "computer", game.place);
    if (!lessons) return;
    checkHighlights(lessons, own, game.place);
    equal(lessons.takeaway !== null, own.some(isCostly), game.place);
    for (const field of ["takeaway", "praise"].filter((name) => lessons[name])) {
      const part = lessons[field];
      const about = part.plies.map((ply) => own.find((move) => move.ply === ply));
      const chosen = about.find(({ ply }) => ply === part.ply);
      const turns = own.filter(({ grade }) => grade !== "forced");
      equal(part.discs, chosen.discs, game.place);
      aboutPlayers.read(
        reviews.map((review) => review[color].lessons[field].text),
        {
          ...game,
          ...part,
          about,
          chosen,
          turns,
          side,
          expects: { side },
          end: game.positions.at(-1).board,
        },
      );
    }
  }

  /** `reviews` are one review in each language. */
  function check(transcript, reviews, cast) {
    const [review] = reviews;
    const positions = replay(START, transcript.match(/../g).map(squareOf));
    const game = { ...review, positions, cast, place: transcript };
    equal(review.moves.length, positions.length - 1, transcript);
    for (const [at, move] of review.moves.entries()) {
      const place = `move ${at + 1} of ${transcript}`;
      equal(move.move, positions[at + 1].square, place);
      ok(
        move.exact || emptiesOf(move.discs) > 16 || review.progress < 100,
        `${place} is not exact`,
      );
      aboutMoves.check(
        reviews.map(({ moves }) => moves[at]),
        positions[at],
        cast,
        place,
      );
    }
    for (const color of ["black", "white"]) checkPlayer(reviews, color, game);
    aboutGames.read(
      reviews.map(({ summary, story }) => [summary, ...story].join(" ")),
      game,
    );
  }
  return { check, unseen: () => [...aboutMoves.unseen, ...aboutPlayers.unseen] };
}
