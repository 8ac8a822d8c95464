// The page trusts web/core/reply.ts, so real replies are put before the type checker.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { instantiateApp } from "../../web/core/module.ts";
import { GAMES } from "../page/support/game-page.ts";
import { expectTypes } from "./types.ts";

const play = (moves) => moves.match(/../g).map((move) => `play ${move}`);
const SCRIPT = [
  ...[
    "tick",
    "set seconds-0=20",
    "start",
    "play a1",
    ...play(GAMES.blackPasses),
    "pause",
    "resume",
  ],
  ...[
    "undo",
    "look 2",
    "leave",
    "resign",
    "resign",
    "set face-to-face=1",
    "again",
    "play d3",
    "play c3",
  ],
  ...[...Array(21).fill("tick"), "new", `link=moves=${GAMES.draw}`, "link=moves=f5a1", "leave"],
  ...["set hints-0=1", "practice", "hint", "play f5", "tick"],
];

test("recorded replies have the type that the page expects", async () => {
  const app = await instantiateApp(readFileSync("build/wasm/app.wasm"), 1n);
  app.addPack("en", readFileSync("build/wasm/catalog/en.play.txt"));
  const replies = SCRIPT.map((line, second) => {
    const [command, ...data] = line.split("=");
    return app.run(command, data.join("="), second * 1000, 20300501100000);
  });
  expect(replies.filter((reply) => JSON.parse(reply).request)).toHaveLength(3);
  const events = new Set(replies.flatMap((reply) => JSON.parse(reply).events));
  expect(events.size).toBe(11);

  expectTypes("web/core/reply", { Reply: replies });
});
