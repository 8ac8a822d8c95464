// The coach and the solver as the page has them, under Node.
import { readFileSync } from "node:fs";
import { EngineModule, MODULE_PATH } from "../../../bench/engine/module.ts";
import { instantiateEngine } from "../../../web/coach/engine.ts";
import { canWipeOut, squareOf } from "./board.ts";
import { LANGUAGES, packsOf } from "./sentences.ts";

/** Who plays: by colour, by name, and against the computer. `lines` say so in a save. */
export const CASTS = [
  { lines: "" },
  { X: "Mina", O: "Олег", lines: "black Mina\nwhite Олег\n" },
  { X: "you", O: "computer", lines: "computer white 2\n" },
  { X: "computer", O: "you", lines: "computer black 2\n" },
];

export async function openCoach() {
  const engine = await instantiateEngine(readFileSync(MODULE_PATH));
  const solver = await EngineModule.open();
  for (const language of LANGUAGES) engine.learn(language, packsOf(language));
  return {
    /** The answer in each language. With `first`, the first that the page would show. */
    ask(question, transcript, { first = false, cast = CASTS[0] } = {}) {
      const save = `reversi-game 1\n${cast.lines}${transcript && `moves ${transcript}\n`}done\n`;
      if (!engine.ask(question, save)) throw new Error(`Refused: ${question} in ${transcript}`);
      for (let state = "working"; first ? state === "working" : state !== "done"; )
        state = engine.think();
      return LANGUAGES.map((language) => JSON.parse(engine.answer(language)));
    },
    /** Whether that side takes every disc with the best play. A quick way is tried without the solver. */
    winsAll(position, side) {
      const all = side === position.turn ? 64 : -64;
      return (
        canWipeOut(position, side, 3) ||
        solver.search(`${position.board} ${position.turn}`, {}).score === all
      );
    },
    /** The exact score of the position, and of each move. */
    solve({ board, turn }) {
      const { score, moves } = solver.search(`${board} ${turn}`, { everyMove: true });
      return {
        score,
        scores: Object.fromEntries(moves.map((each) => [squareOf(each.move), each.score])),
      };
    },
  };
}
