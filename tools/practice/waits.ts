// Times the top level's moves in the page's module, in a game against each of the other levels.
import { readFileSync } from "node:fs";
import { cpuSeconds, MODULE_PATH } from "../../bench/engine/module.ts";
import { instantiateEngine } from "../../web/coach/engine.ts";

const TOP = 8;

const engine = await instantiateEngine(readFileSync(MODULE_PATH));

/** Empty once the game is over. */
function chooseMove(moves: string, level: number, seed: number): string {
  if (!engine.ask(`move ${level} ${seed}`, `reversi-game 1\nmoves ${moves}\ndone\n`)) return "";
  while (engine.think() !== "done") {}
  const { square } = JSON.parse(engine.answer("en"));
  return `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`;
}

const waits: number[] = [];
for (let game = 0; game < TOP - 1; game++) {
  let moves = "f5";
  // The two take turns by the count of moves, so a pass swaps their colours.
  for (let turn = game; ; turn++) {
    const level = turn % 2 === 0 ? TOP : game + 1;
    const began = cpuSeconds();
    const move = chooseMove(moves, level, game);
    if (move === "") break;
    if (level === TOP) waits.push(1000 * (cpuSeconds() - began));
    moves += move;
  }
}

waits.sort((left, right) => left - right);
const at = (share: number): number => Math.round(waits[Math.ceil(share * waits.length) - 1] ?? NaN);
console.log(
  `Level ${TOP}, processor time over ${waits.length} moves: median ${at(0.5)} ms, ` +
    `95th percentile ${at(0.95)} ms, longest ${at(1)} ms`,
);
