// How often the coach has a reason, and how near its losses are to the exact ones.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pairsOf } from "../tools/coach/pairs.ts";
import { beginnersGames } from "./beginners.ts";
import { tournamentGames } from "./engine/positions.ts";
import { type Found, margin, mean, reversi, type Side, timed } from "./engine/programs.ts";

// Not the games that tools/coach/fit.ts fits the rules to.
const [SEED, YEAR] = [1, 2024];
const SOLVED = "build/bench/solved.json";
const BIG_LOSS = 6;

interface Reviewed {
  ply: number;
  side: Side;
  loss: number;
}

function reasons(games: string[]): void {
  process.stdout.write(timed(["build/native/reasons", pairsOf(games, "measured")]).output);
}

/** Black's exact lead after each of those transcripts. Solving is slow, so the values are kept. */
function exactLeads(transcripts: string[]): number[] {
  const known: Record<string, number> = existsSync(SOLVED)
    ? JSON.parse(readFileSync(SOLVED, "utf8"))
    : {};
  const wanted = transcripts.filter((transcript) => !(transcript in known));
  if (wanted.length > 0) {
    for (const [at, { score, side }] of reversi<Found>(
      ["solve"],
      wanted.join("\n"),
    ).lines.entries()) {
      known[wanted[at] ?? ""] = side === "black" ? score : -score;
    }
    mkdirSync("build/bench", { recursive: true });
    writeFileSync(SOLVED, JSON.stringify(known));
  }
  return transcripts.map((transcript) => known[transcript] ?? Number.NaN);
}

/** For the moves played with 24 down to 20 empty squares. */
function lossErrors(game: string): { truth: number; error: number }[] {
  const plies = [37, 38, 39, 40, 41];
  const leads = exactLeads([36, ...plies].map((played) => game.slice(0, 2 * played)));
  const moves = reversi<Reviewed>(["review"], game).lines.filter(({ ply }) => plies.includes(ply));
  return moves.map(({ side, loss }, at) => {
    const fall = (leads[at] ?? Number.NaN) - (leads[at + 1] ?? Number.NaN);
    const truth = side === "black" ? fall : -fall;
    return { truth, error: Math.abs(loss - truth) };
  });
}

function accuracy(games: string[]): void {
  const all = games.filter((game) => game.length > 2 * 41).flatMap(lossErrors);
  const big = all.filter(({ truth }) => truth >= BIG_LOSS);
  for (const [name, moves] of Object.entries({
    "all moves": all,
    "true losses of 6 or more": big,
  })) {
    const errors = moves.map(({ error }) => error);
    const error = `${mean(errors).toFixed(2)} ± ${margin(errors).toFixed(2)} discs`;
    console.log(`  error of loss at 20 to 24 empty squares, ${name}: ${error} in ${moves.length}`);
  }
}

const PARTS = { reasons: [reasons, 300], accuracy: [accuracy, 60] } as const;
const SETS = {
  "beginners' games": (count: number) => beginnersGames(count, SEED),
  "tournament games": (count: number) => tournamentGames(YEAR, count),
};

for (const [part, [measure, usualCount]] of Object.entries(PARTS)) {
  if (process.argv.length > 2 && !process.argv.includes(part)) continue;
  for (const [name, gamesOf] of Object.entries(SETS)) {
    const games = gamesOf(Number(process.env.GAMES ?? usualCount));
    console.log(`The coach's ${part} in ${games.length} ${name}`);
    if (games.length > 0) measure(games);
    else console.log("  skipped, as DATA names no folder with ffo/ and wthor/");
  }
}
