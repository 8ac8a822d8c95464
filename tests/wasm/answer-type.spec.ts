// The page trusts web/coach/answers.ts, so the coach's real answers are put before the type checker.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { instantiateEngine } from "../../web/coach/engine.ts";
import { save } from "../page/support/files.ts";
import { GAMES } from "../page/support/game-page.ts";
import { expectTypes } from "./types.ts";

test("recorded answers have the types that the page expects", async () => {
  const engine = await instantiateEngine(readFileSync("build/wasm/engine.wasm"));
  const pack = (name) => readFileSync(`build/wasm/catalog/uk.${name}.txt`);
  engine.learn("uk", [pack("play"), pack("coach")]);

  function answer(question, fields, until = "done") {
    expect(engine.ask(question, save(fields)), question).toBe(true);
    while (engine.think() !== until);
    return engine.answer("uk");
  }

  const middle = { moves: GAMES.draw.slice(0, 96) };
  const reviews = [
    answer("review", { moves: GAMES.fourPasses, hinted: "3 4", black: '"\\' }, "sharper"),
    answer("review", { moves: GAMES.wipeout, computer: "white 1" }),
    answer("review", { moves: "f5", end: "resign-white" }),
    answer("review", { moves: "" }),
  ];
  // What the types cannot say, and the page relies on.
  for (const { moves, leads, turning, black, white } of reviews.map((text) => JSON.parse(text))) {
    const plies = moves.map((_, at) => at + 1);
    expect(moves.map(({ ply }) => ply)).toEqual(plies);
    expect(leads).toHaveLength(moves.length + 1);
    expect(moves.filter(({ move, playedLine }) => playedLine[0]?.square !== move)).toEqual([]);
    const lessons = [black, white].flatMap((player) => player.lessons ?? []);
    const named = [turning, ...lessons.flatMap(({ best, costly }) => [best, ...costly])];
    expect(named.filter((ply) => ply !== null && !plies.includes(ply))).toEqual([]);
  }
  expectTypes("web/coach/answers", {
    Review: reviews,
    Hint: [answer("hint", middle)],
    'Answers["move 1 1"]': [answer("move 3 7", middle)],
    Remark: ["why a1", "ahead", "safe", "last", "look"].map((question) => answer(question, middle)),
  });
});
