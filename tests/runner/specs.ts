// The specs, under Playwright.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { totals } from "./totals.ts";

const REPORT = "build/specs.json";

const specsOf = (suite) => [...suite.specs, ...(suite.suites ?? []).flatMap(specsOf)];

export function specs(selection) {
  rmSync(REPORT, { force: true });
  const { status } = spawnSync("playwright", ["test", "--reporter=dot,json", selection], {
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: REPORT },
  });
  const { stats, suites } = JSON.parse(readFileSync(REPORT, "utf8"));
  for (const { title, tests } of suites.flatMap(specsOf)) {
    if (tests[0].status !== "skipped") continue;
    const why = tests[0].annotations.find(({ type }) => type === "skip")?.description;
    totals.skipped.push(why ? `${title} (${why})` : title);
  }
  totals.passed += stats.expected;
  totals.failed += Math.max(stats.unexpected + stats.flaky, status === 0 ? 0 : 1);
}
