import { expect, test } from "@playwright/test";
import { squareOf } from "../coach/truth/board.ts";
import { openCoach } from "../coach/truth/coach.ts";
import { GAMES } from "../page/support/game-page.ts";
import { reversi } from "./run.ts";

// A whole game takes seconds under the sanitizers.
const FAST = { program: "build/native/reversi" };
const objects = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("review --json has an entry a move, and agrees with the page", async () => {
  const game = GAMES.fourPasses;
  const entries = objects(reversi(["review", "--json", game], FAST));
  const [{ moves, leads }] = (await openCoach()).ask("review", game);
  const markedIn = (steps) => steps.flatMap(({ marks }) => marks).flatMap(({ squares }) => squares);
  expect(entries.map(({ move }) => move).join("")).toBe(game);
  expect(
    entries.map((entry) => ({
      ...entry,
      move: squareOf(entry.move),
      best: squareOf(entry.best),
      marks: entry.marks.map(squareOf),
    })),
  ).toEqual(
    moves.map(({ ply, color, move, best, loss, exact, text, proof, playedLine, otherLine }) => ({
      game: 1,
      ply,
      side: color,
      move,
      best,
      loss,
      exact,
      lead: leads[ply].lead,
      text,
      reason: proof?.reason ?? null,
      marks: [...new Set(markedIn([...playedLine, ...otherLine]))].sort((a, b) => a - b),
    })),
  );
  expect(entries.at(-1)).toMatchObject({ ply: 60, lead: 15 - 49, loss: 0, exact: true });
});

test("review prints the result, a graph and each player's moves, in each language", () => {
  const starts = {
    en: "Black won, 34 to 30.",
    ko: "흑이 34 대 30으로 이겼어요.",
    uk: "Чорні перемогли, 34:30.",
  };
  for (const [language, start] of Object.entries(starts)) {
    const { stdout, status } = reversi(["review", "--all", "--lang", language, GAMES.noPass], FAST);
    expect(status).toBe(0);
    expect(stdout.startsWith(start)).toBe(true);
    expect(stdout).toMatch(/^ {3}0 \+[-+]*\*[-+]*$/m);
    expect(stdout).toMatch(/\|.*:.*#/);
    expect(stdout.match(/^ {4}\D/gm).length).toBeGreaterThan(60 + 8);
    expect(stdout).not.toMatch(/[{}]|coach\.|cli\./);
    if (language !== "en") expect(stdout).not.toMatch(/[a-z]{2}/);
  }
});

test("review names the players and marks a hinted move", () => {
  const input =
    "reversi-game 1\nmoves d3c3b3b2f5a3a1c1\nblack %s {side}\nwhite Оля\nhinted 7\ndone\n";
  const { stdout, stderr } = reversi(["review", "--all", "-"], { input });
  expect(stderr).toBe("");
  expect(stdout).toContain("The game is not over yet.");
  expect(stdout).toMatch(/^%s \{side\}.*Black/m);
  expect(stdout).toMatch(/^Оля.*White/m);
  expect(stdout).toMatch(/Move 7, Black a1: .*after a hint$/m);
});

test("review reports a broken game and goes on to the next", () => {
  const run = reversi(["review", "--json", "-"], { input: "f5d6\nf5a1\nf5f6\n" });
  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(/a1/);
  expect(objects(run).map(({ game, move }) => `${game} ${move}`)).toEqual([
    "1 f5",
    "1 d6",
    "3 f5",
    "3 f6",
  ]);
  expect(reversi(["review"]).status).toBe(2);
});

test("review of a position with no moves says so", () => {
  const position = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
  expect(reversi(["review", "-"], { input: position }).stdout).toMatch(
    /^No move has been played yet/,
  );
  expect(reversi(["review", "--json", "-"], { input: position })).toMatchObject({
    stdout: "",
    status: 0,
  });
});
