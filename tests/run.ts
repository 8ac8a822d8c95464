// Usage: run.ts [PART...]. Runs those checks, or those of `make test`, and ends with a line of totals.
import { existsSync } from "node:fs";
import { analyzer, lint } from "./runner/lint.ts";
import { programs } from "./runner/programs.ts";
import { specs } from "./runner/specs.ts";
import { totals } from "./runner/totals.ts";

// These share the cores, in this order, so that the lint's many short jobs fill the gaps at the end.
const SIDE_BY_SIDE = { c: programs, lint, analyzer };
// Playwright keeps the cores busy by itself.
const ALONE = { specs: () => specs("--grep-invert=@long"), long: () => specs("--grep=@long") };

const names = process.argv.length > 2 ? process.argv.slice(2) : ["c", "lint", "specs"];
const known = Object.keys({ ...SIDE_BY_SIDE, ...ALONE });
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${known.join(", ")}.`);
  process.exit(2);
}

for (const parts of [SIDE_BY_SIDE, ALONE]) {
  const chosen = Object.keys(parts).filter((name) => names.includes(name));
  if (chosen.length === 0) continue;
  const start = performance.now();
  await Promise.all(chosen.map((name) => parts[name]()));
  console.log(`${chosen.join(" and ")}: ${Math.round((performance.now() - start) / 1000)} s\n`);
}
for (const name of totals.skipped) console.log(`skipped: ${name}`);
if (totals.skipped.length > 0 && !existsSync("../shared/data")) {
  console.log("Tests that read public games are skipped, since ../shared/data is absent.");
}
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed === 0 ? 0 : 1;
