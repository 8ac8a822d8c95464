// The C tests: every program of the sanitized build whose name ends in _test.
import { execFileSync } from "node:child_process";
import { execute } from "./jobs.ts";
import { totals } from "./totals.ts";

async function runProgram(program) {
  const { status, output } = await execute(`build/check/${program}`);
  const passed = output.match(/^\[ +OK \]/gm)?.length ?? 0;
  const reported = Number(/^ (\d+) FAILED TEST/m.exec(output)?.[1] ?? 0);
  const failed = Math.max(reported, status === 0 && output ? 0 : 1);
  const skips = [...output.matchAll(/^\[ +SKIPPED \] (\w+)$/gm)].map(([, name]) => name);
  totals.skipped.push(...new Set(skips));
  totals.passed += passed;
  totals.failed += failed;
  console.log(failed > 0 ? `${output}\nFAILED: ${program}` : `ok: ${program} (${passed})`);
}

export function programs() {
  const listing = execFileSync("ninja", ["-C", "build/check", "-t", "targets", "all"]);
  return Promise.all(`${listing}`.match(/^tests\/\w+_test(?=:)/gm).map(runProgram));
}
