// The games that the review is timed on: the same at every run.
import { existsSync, readFileSync } from "node:fs";
import { instantiateEngine } from "../web/coach/engine.ts";
import { createFormats } from "../web/formats/formats.ts";

// The engine was not trained on this year.
const YEAR = "../shared/data/wthor/WTH_2024.wtb";
const WEAK_LEVELS = [1, 2, 3];

const built = (name: string): Uint8Array<ArrayBuffer> => readFileSync(`build/wasm/${name}`);

/** Transcripts, evenly spaced through the year; none where the archive is absent. */
export async function tournamentGames(count: number): Promise<string[]> {
  if (!existsSync(YEAR)) return [];
  const formats = await createFormats(built("formats.wasm"), [built("catalog/en.play.txt")]);
  const entries = await formats.readFiles([new File([readFileSync(YEAR)], "year.wtb")]);
  const games = entries.flatMap(({ game }) => (game?.finished ? [game.transcript] : []));
  const spacing = Math.floor(games.length / count);
  return games.filter((_, at) => at % spacing === 0).slice(0, count);
}

/** Transcripts of the lowest levels of practice, each against itself. */
export async function weakGames(count: number): Promise<string[]> {
  const engine = await instantiateEngine(built("engine.wasm"));
  engine.learn("en", [built("catalog/en.play.txt")]);
  return Array.from({ length: count }, (_, game) => {
    const level = WEAK_LEVELS[game % WEAK_LEVELS.length];
    let moves = "";
    const question = (): string => `move ${level} ${1000 * game + moves.length}`;
    while (engine.ask(question(), `reversi-game 1\nmoves ${moves}\ndone\n`)) {
      while (engine.think() !== "done");
      const { square } = JSON.parse(engine.answer("en")) as { square: number };
      moves += `${"abcdefgh"[square % 8]}${Math.floor(square / 8) + 1}`;
    }
    return moves;
  });
}
