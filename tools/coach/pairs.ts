import { mkdirSync, writeFileSync } from "node:fs";
import { timed } from "../../bench/engine/programs.ts";

/** Writes the games' pairs of moves to a file of that name, and returns its path. */
export function pairsOf(games: string[], name: string): string {
  const path = `build/bench/${name}.pairs`;
  mkdirSync("build/bench", { recursive: true });
  writeFileSync(path, timed(["build/native/pairs"], { input: games.join("\n") }).output);
  return path;
}
