// Whatever the coach states or draws is checked on the board, by code that shares nothing with it.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { hasData, tournamentGames } from "../../bench/engine/positions.ts";
import { CHAT_CLAIMS, HINT_CLAIMS } from "./truth/advice-claims.ts";
import { replay, START, squareOf } from "./truth/board.ts";
import { readerOf } from "./truth/claims.ts";
import { CASTS, openCoach } from "./truth/coach.ts";
import { moveCheckerOf } from "./truth/move-check.ts";
import { checkerOf } from "./truth/review-check.ts";

const LONG = { tag: "@long" };
// The first results use the same rules and words at a fraction of the time. WHOLE=500 waits for the
// whole review of every game.
const WHOLE = Number(process.env.WHOLE ?? 10);

function beginnersGames(count) {
  return execFileSync("build/check/beginners", [`${count}`, "2"], { encoding: "utf8" })
    .trim()
    .split("\n");
}

async function checkReviews(games, whole) {
  test.setTimeout(60_000 + 1_000 * games.length + 10_000 * whole);
  const coach = await openCoach();
  const checker = checkerOf(coach);
  for (const [at, game] of games.entries()) {
    const cast = CASTS[(at + (at >> 2) + 1) % CASTS.length];
    checker.check(game, coach.ask("review", game, { first: at >= whole, cast }), cast);
  }
  return checker;
}

test("the reviews of 12 beginners' games are true", async () => {
  await checkReviews(beginnersGames(12), 1);
});

test(
  "the reviews of 500 beginners' games are true, and every kind of sentence occurs",
  LONG,
  async () => {
    const { unseen } = await checkReviews(beginnersGames(500), WHOLE);
    expect(unseen()).toEqual([]);
  },
);

test("the reviews of 500 tournament games are true", LONG, async () => {
  test.skip(!hasData());
  const games = tournamentGames(2024, 500);
  expect(new Set(games).size).toBeGreaterThan(490);
  await checkReviews(games, WHOLE);
});

test("the check notices a wrong square, side, count, mark, title, moral or translation", async () => {
  const coach = await openCoach();
  const { check } = checkerOf(coach);
  const [game] = beginnersGames(1);
  const reviews = JSON.stringify(coach.ask("review", game, { first: true }));
  check(game, JSON.parse(reviews), CASTS[0]);
  for (const [right, wrong] of [
    [/better to play [a-h][1-8]/, "better to play d4"],
    [
      /(After \w\d, )(Black|White)/,
      (_, start, side) => start + (side === "Black" ? "White" : "Black"),
    ],
    [/only (\d+)\./, (_, count) => `only ${Number(count) - 1}.`],
    [/("kind":"(?:moves|safe)","squares":\[)\d+,/, "$1"],
    [/"kind":"barred"/, '"kind":"safe"'],
    [/Gave away a corner/, "Missed a corner"],
    [/Safe discs never flip again[^"]*/, "With no discs left, the game is lost."],
    [/There was no other move/, "It was lucky"],
    [/여기서는 [a-h][1-8]/, "여기서는 d4"],
    [/можуть/, "можете"],
  ]) {
    expect(reviews).toMatch(right);
    const changed = JSON.parse(reviews.replace(right, wrong));
    expect(() => check(game, changed, CASTS[0]), `${right}`).toThrow();
  }
});

/** Asks everything at one move in `every`; returns the kinds of sentence that never came. */
async function checkAdvice(games, every) {
  test.setTimeout(60_000 + 10_000 * games.length);
  const coach = await openCoach();
  const [hints, chat] = [HINT_CLAIMS, CHAT_CLAIMS].map(readerOf);
  const judged = moveCheckerOf(coach);
  for (const [number, game] of games.entries()) {
    const positions = replay(START, game.match(/../g).map(squareOf)).slice(0, -1);
    for (const [played, position] of positions.entries()) {
      if ((played + number) % (played < 48 ? every : 1) !== 0) continue;
      const place = game.slice(0, 2 * played);
      const score = () => coach.solve(position).score;
      const winsAll = (side) => coach.winsAll(position, side);
      const now = { ...position, score, winsAll, place };
      const hint = coach.ask("hint", place);
      const { square: best, area } = hint[0];
      expect(area.length <= 16 && area.includes(best), place).toBe(true);
      hints.read(
        hint.map(({ idea, where }) => `${idea} ${where}`),
        { ...now, best, area, cast: {}, expects: { side: position.turn } },
      );

      // Face to face, either player may ask.
      const [asker, word] = played % 3 === 0 ? ["X", "black"] : ["O", "white"];
      const cast = { ...CASTS[1], [asker]: "you" };
      const square = `${"abcdefgh"[played % 8]}${1 + ((number + (played >> 3)) % 8)}`;
      for (const question of [
        "safe",
        "look",
        `why ${square}`,
        ...(played >= 48 ? ["ahead"] : []),
      ]) {
        const answers = coach.ask(`${question} ${word}`, place, { cast });
        expect(answers[0].discs).toBe(position.board);
        chat.read(
          answers.map(({ text }) => text),
          { ...now, marks: answers[0].marks, asker, cast },
        );
      }
      const before = positions.slice(0, played).findLast(({ turn }) => turn === asker);
      if (!before) continue;
      const last = coach.ask(`last ${word}`, place, { cast });
      judged.check(
        last.map((answer) => answer.judged),
        before,
        cast,
        place,
        last.map(({ text }) => text),
      );
    }
  }
  return [...hints.unseen, ...chat.unseen];
}

test("hints and the chat's answers are true", async () => {
  await checkAdvice(beginnersGames(2), 7);
});

test("hints and the chat's answers are true in 80 games, and every kind occurs", LONG, async () => {
  expect(await checkAdvice(beginnersGames(80), 5)).toEqual([]);
});
