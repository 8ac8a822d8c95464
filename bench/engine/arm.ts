// NEON against the portable path, under qemu: the nodes must be those of this machine's own build.
// An emulator's time says nothing of a real processor's, so it counts instructions instead.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { positionOf, standing } from "./positions.ts";
import { type Found, reversi } from "./programs.ts";

const FOLDER = "build/bench/arm";
const GAME =
  "d3e3f4g3f5d6g4c5b5b6d2a5a7c7b8g5h6d7g2f2d8h2e6c4a6d1c6g6c1e2f1b1g7e1h3b4b3c2a4e7h1b7f6a2";
const SEARCHES = [
  { name: "depth 10 after move 20", moves: 20, depth: 10 },
  { name: "a solve of 17 empty squares", moves: 43, depth: 0 },
];
const FLAGS =
  "--target=aarch64-linux-gnu -std=c17 -O3 -ffreestanding -mno-outline-atomics -Isrc".split(" ");

function compileEngine(): string[] {
  mkdirSync(FOLDER, { recursive: true });
  const names = readdirSync("src/engine").filter((name) => /(?<!describe)\.c$/.test(name));
  const sources = [...names.map((name) => `engine/${name}`), "rules/moves.c"];
  return sources.map((source) => {
    const object = `${FOLDER}/${source.replace("/", "-")}.o`;
    execFileSync("clang", [...FLAGS, "-c", `src/${source}`, "-o", object]);
    return object;
  });
}

function link(objects: string[], isa: string, position: string, depth: number): string {
  const [board = "", turn] = position.split(" ");
  const bits = (isWanted: (disc: string) => boolean): string =>
    `0b${[...board]
      .reverse()
      .map((disc) => Number(isWanted(disc)))
      .join("")}U`;
  const own = bits((disc) => disc === turn);
  const other = bits((disc) => disc !== turn && disc !== "-");
  const defines = [`-DISA=${isa}`, `-DOWN=${own}`, `-DOTHER=${other}`, `-DDEPTH=${depth}`];
  const linking = "-nostdlib -static -fuse-ld=lld bench/engine/arm.c".split(" ");
  execFileSync("clang", [...FLAGS, ...defines, ...linking, ...objects, "-o", `${FOLDER}/search`]);
  return `${FOLDER}/search`;
}

/** From the search's start. The log lists each block's instructions once, and then each run of it. */
async function countInstructions(program: string): Promise<number> {
  const qemu = spawn("qemu-aarch64", ["-d", "in_asm,exec,nochain", program]);
  const sizes = new Map<string, number>();
  let listed = 0;
  let total: number | undefined;
  for await (const line of createInterface({ input: qemu.stderr })) {
    if (line.startsWith("0x")) listed++;
    if (!line.startsWith("Trace")) continue;
    const block = line.slice(0, line.indexOf("["));
    if (listed > 0) sizes.set(block, listed);
    listed = 0;
    if (line.endsWith(" rv_engine_start")) total ??= 0;
    if (total !== undefined) total += sizes.get(block) ?? Number.NaN;
  }
  return total ?? Number.NaN;
}

export async function arm(): Promise<void> {
  if (spawnSync("qemu-aarch64", ["--version"]).status !== 0) {
    console.log("NEON: skipped, as there is no qemu-aarch64");
    return;
  }
  const objects = compileEngine();
  for (const { name, moves, depth } of SEARCHES) {
    const position = positionOf(standing(GAME.slice(0, 2 * moves)));
    const [here] = reversi<Found>(
      depth ? ["best", "--depth", `${depth}`] : ["solve"],
      position,
    ).lines;
    const counts: number[] = [];
    for (const isa of ["RV_ISA_BASELINE", "RV_ISA_NEON"]) {
      const program = link(objects, isa, position, depth);
      const found = execFileSync("qemu-aarch64", [program]);
      const [nodes, eighths] = [0, 8].map((at) => Number(found.readBigInt64LE(at)));
      if (nodes !== here?.nodes || eighths !== Math.round(8 * (here?.score ?? 0))) {
        throw new Error(`${isa} differs in ${name}: ${nodes} nodes against ${here?.nodes}`);
      }
      counts.push(await countInstructions(program));
    }
    const [portable = 0, neon = 0] = counts;
    const share = `${((100 * neon) / portable).toFixed(0)}%`;
    console.log(
      `NEON, ${name}: the same ${here?.nodes} nodes in ${neon} instructions, ${share} of the portable path's ${portable}`,
    );
  }
}
