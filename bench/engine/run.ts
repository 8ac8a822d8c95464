// Runs the engine's benchmarks that the command line names.
import { arm } from "./arm.ts";
import { judgement, judgementInGames } from "./judgement.ts";
import { matches } from "./matches.ts";
import { phone } from "./phone.ts";
import { hasData } from "./positions.ts";
import { endings, exact, perft, solve, threads } from "./solving.ts";

const WITHOUT_DATA: Record<string, () => unknown> = { perft, matches, arm };
const WITH_DATA: Record<string, () => unknown> = {
  easy: () => exact(1, 39),
  hard: () => exact(50, 59),
  solve,
  endings,
  threads,
  judgement,
  "judgement-in-games": judgementInGames,
  phone,
};

for (const name of process.argv.slice(2)) {
  const benchmark = WITHOUT_DATA[name] ?? WITH_DATA[name];
  if (benchmark === undefined) {
    const names = Object.keys({ ...WITHOUT_DATA, ...WITH_DATA });
    console.error(`There is no benchmark "${name}". Choose from ${names.join(", ")}.`);
    process.exit(2);
  }
  if (name in WITH_DATA && !hasData()) {
    console.log(`${name}: skipped, as DATA names no folder with ffo/ and wthor/`);
  } else {
    await benchmark();
  }
}
