// Whatever the coach states is checked on the board, by code that shares nothing with it.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { hasData, tournamentGames } from "../../bench/engine/positions.ts";
import { ADVICE_CLAIMS } from "./truth/advice-claims.ts";
import { replay, START, squareOf } from "./truth/board.ts";
import { readerOf } from "./truth/claims.ts";
import { openCoach } from "./truth/coach.ts";
import { checkerOf } from "./truth/review-check.ts";

const GAMES = 500;
// The first results use the same rules and words at a fraction of the time. WHOLE=500 waits for the
// whole review of every game.
const WHOLE = Number(process.env.WHOLE ?? 5);

function beginnersGames(count) {
  return execFileSync("build/check/beginners", [`${count}`, "2"], { encoding: "utf8" })
    .trim()
    .split("\n");
}

async function checkReviews(games) {
  test.setTimeout(180_000 + 10_000 * WHOLE);
  const coach = await openCoach();
  const checker = checkerOf(coach);
  for (const [at, game] of games.entries())
    checker.check(game, coach.ask("review", game, { first: at >= WHOLE }));
  return checker;
}

test("every fact in the reviews of 500 beginners' games is true, and every kind occurs", async () => {
  const { unseen } = await checkReviews(beginnersGames(GAMES));
  expect([...unseen]).toEqual([]);
});

test("every fact in the reviews of 500 tournament games is true", async () => {
  test.skip(!hasData());
  const games = tournamentGames(2024, GAMES);
  expect(new Set(games).size).toBeGreaterThan(490);
  await checkReviews(games);
});

test("the check notices a wrong square, side, count or mark", async () => {
  const coach = await openCoach();
  const { check } = checkerOf(coach);
  const [game] = beginnersGames(1);
  const review = JSON.stringify(coach.ask("review", game, { first: true }));
  check(game, JSON.parse(review));
  for (const [right, wrong] of [
    [/better to play [a-h][1-8]/, "better to play d4"],
    [
      /(After \w\d, )(Black|White)/,
      (_, start, side) => start + (side === "Black" ? "White" : "Black"),
    ],
    [/only (\d+)\./, (_, count) => `only ${Number(count) - 1}.`],
    [/("color":"\w+","discs":"[-XO]+","marks":\[)\d+,/, "$1"],
    [/There was no other move/, "It was lucky"],
  ]) {
    expect(review).toMatch(right);
    expect(() => check(game, JSON.parse(review.replace(right, wrong))), `${right}`).toThrow();
  }
});

test("hints and the chat's answers are true, and every kind occurs", async () => {
  const coach = await openCoach();
  const { read, unseen } = readerOf(ADVICE_CLAIMS);
  for (const [number, game] of beginnersGames(24).entries()) {
    const positions = replay(START, game.match(/../g).map(squareOf)).slice(0, -1);
    for (const [played, position] of positions.entries()) {
      if (played < 46 && (played + number) % 6 !== 0) continue;
      const sofar = game.slice(0, 2 * played);
      const hint = coach.ask("hint", sofar);
      const now = {
        ...position,
        best: hint.square,
        score: () => coach.solve(position).score,
        place: sofar,
      };
      read(`${hint.idea} ${hint.where}`, now);
      const square = `${"abcdefgh"[played % 8]}${1 + (number % 8)}`;
      for (const question of [
        "safe",
        `why ${square}`,
        ...(played >= 48 ? ["look", "ahead"] : []),
      ]) {
        const { text, discs, marks } = coach.ask(question, sofar);
        expect(discs).toBe(position.board);
        read(text, { ...now, marks });
      }
    }
  }
  expect([...unseen]).toEqual([]);
});
