// The coach and the solver as the page has them, under Node.
import { readFileSync } from "node:fs";
import { EngineModule, MODULE_PATH } from "../../../bench/engine/module.ts";
import { instantiateEngine } from "../../../web/coach/engine.ts";
import { squareOf } from "./board.ts";

export async function openCoach() {
  const engine = await instantiateEngine(readFileSync(MODULE_PATH));
  const solver = await EngineModule.open();
  const packs = ["play", "coach"].map((pack) => readFileSync(`build/wasm/catalog/en.${pack}.txt`));
  engine.learn("en", packs);
  return {
    /** With `first`, the first answer that the page would show. */
    ask(question, transcript, { first = false } = {}) {
      const save = `reversi-game 1\n${transcript && `moves ${transcript}\n`}done\n`;
      if (!engine.ask(question, save)) throw new Error(`Refused: ${question} in ${transcript}`);
      for (let state = "working"; first ? state === "working" : state !== "done"; )
        state = engine.think();
      return JSON.parse(engine.answer("en"));
    },
    /** The exact score of the position, and what each move loses. */
    solve({ board, turn }) {
      const { score, moves } = solver.search(`${board} ${turn}`, { everyMove: true });
      const losses = moves.map((each) => [squareOf(each.move), score - each.score]);
      return { score, losses: Object.fromEntries(losses) };
    },
  };
}
