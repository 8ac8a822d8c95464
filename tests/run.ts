// Usage: run.ts [lint] [c] [specs]. Runs those checks, or all, and ends with one line of totals.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative } from "node:path";

const totals = { passed: 0, failed: 0 };
const skipped = [];

function execute(command, args) {
  return new Promise((resolve) => {
    execFile(command, args, { maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      resolve({ ok: !error, output: `${stdout}${stderr}` || (error?.message ?? "") }),
    );
  });
}

async function inParallel(items, work) {
  const queue = [...items];
  const worker = async () => {
    while (queue.length > 0) await work(queue.shift());
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}

/** A tool counts as one check, however many runs it takes. */
async function check(name, command, runs) {
  let ok = true;
  await inParallel(runs, async (args) => {
    const result = await execute(command, args);
    if (!result.ok) console.log(result.output);
    ok &&= result.ok;
  });
  totals[ok ? "passed" : "failed"]++;
  console.log(`${ok ? "ok" : "FAILED"}: ${name}`);
}

function cFiles() {
  const folders = ["src", "cli", "wasm", "lib", "include", "tools", "bench", "tests"].filter(
    existsSync,
  );
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  return files.filter((file) => /\.[ch]$/.test(file));
}

/** Each file is read with the flags of a build that has it. */
function tidyArguments(files) {
  const builds = ["build/check", "build/wasm"].map((build) => {
    const commands = JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8"));
    return { build, files: new Set(commands.map(({ file }) => relative(".", file))) };
  });
  const plain = ["--", "-std=c17", "-D_XOPEN_SOURCE=700", "-Isrc", "-Iinclude", "-Icli", "-Itests"];
  return files.map((file) => {
    const build = builds.find((known) => known.files.has(file))?.build;
    return ["--quiet", file, ...(build ? ["-p", build] : plain)];
  });
}

async function lint() {
  const files = cFiles();
  await check("clang-format", "clang-format", [["--dry-run", "--Werror", ...files]]);
  await check("Biome", "biome", [["ci", "--colors=off", "--error-on-warnings", "."]]);
  await check("TypeScript", "tsc", [[]]);
  await check(
    "clang-tidy",
    "clang-tidy",
    tidyArguments(files.filter((file) => file.endsWith(".c"))),
  );
}

async function c() {
  const listing = spawnSync("ninja", ["-C", "build/check", "-t", "targets", "all"], {
    encoding: "utf8",
  });
  const programs = listing.stdout.match(/^tests\/\w+_test(?=:)/gm);
  await inParallel(programs, async (program) => {
    const { ok, output } = await execute(`build/check/${program}`, []);
    const passed = output.match(/^\[ +OK \]/gm)?.length ?? 0;
    const failed = Number(/^ (\d+) FAILED TEST/m.exec(output)?.[1] ?? (ok && output ? 0 : 1));
    const skips = [...output.matchAll(/^\[ +SKIPPED \] (\w+)$/gm)].map(([, name]) => name);
    skipped.push(...new Set(skips));
    totals.passed += passed;
    totals.failed += failed;
    console.log(failed > 0 ? `${output}\nFAILED: ${program}` : `ok: ${program} (${passed})`);
  });
}

function specs(...selection) {
  const report = "build/specs.json";
  rmSync(report, { force: true });
  const { status } = spawnSync("playwright", ["test", "--reporter=dot,json", ...selection], {
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: report },
  });
  const { stats, suites } = JSON.parse(readFileSync(report, "utf8"));
  const all = (suite) => [...suite.specs, ...(suite.suites ?? []).flatMap(all)];
  const skips = suites.flatMap(all).filter(({ tests }) => tests[0].status === "skipped");
  skipped.push(...skips.map(({ title }) => title));
  totals.passed += stats.expected;
  totals.failed += Math.max(stats.unexpected + stats.flaky, status === 0 ? 0 : 1);
}

const PARTS = {
  lint,
  c,
  specs: () => specs("--grep-invert=@long"),
  long: () => specs("--grep=@long", "--pass-with-no-tests"),
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : ["lint", "c", "specs"]) {
  const start = performance.now();
  await PARTS[part]();
  console.log(`${part}: ${Math.round((performance.now() - start) / 1000)} s\n`);
}
const why = existsSync("../shared/data") ? "" : " (../shared/data is absent)";
for (const name of skipped) console.log(`skipped: ${name}${why}`);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed === 0 ? 0 : 1;
