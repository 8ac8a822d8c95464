import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { EngineModule, MODULE_PATH } from "../../bench/engine/module.ts";
import { positionOf, standing } from "../../bench/engine/positions.ts";
import { reversi } from "../../bench/engine/programs.ts";

const GAME =
  "f5d6c3d3c4b3d2e1c5b4b6e2c2d1a4e3e7c6b5d7e6f4c8a6c1b1f2f3f1g1a5a3b2g6g5h6g4h5h4h3g3a7b7";
const MIDGAME = GAME.slice(0, 30);

test("the module is small, and imports nothing", async () => {
  const bytes = readFileSync(MODULE_PATH);
  expect(gzipSync(bytes).length).toBeLessThan(600_000);
  expect(WebAssembly.Module.imports(new WebAssembly.Module(bytes))).toEqual([]);
  const engine = await EngineModule.open();
  engine.search(positionOf(standing(MIDGAME)), { depth: 8 });
  expect(engine.exports.memory.buffer.byteLength).toBeLessThan(64_000_000);
});

test("WebAssembly SIMD makes the same search as the command", async () => {
  const engine = await EngineModule.open();
  // Small searches, so that neither table, whatever its size, has to drop anything.
  for (const [game, limits, words] of [
    [MIDGAME, { depth: 8, everyMove: true }, ["best", "--depth", "8", "--all"]],
    [GAME, {}, ["solve"]],
  ]) {
    const { side, seconds, ...native } = reversi(words, game).lines[0];
    engine.exports.forget();
    expect(engine.search(positionOf(standing(game)), limits)).toEqual(native);
  }
});

test("a search runs in slices, and can be dropped for another", async () => {
  const engine = await EngineModule.open();
  const position = positionOf(standing(MIDGAME));
  expect(engine.start(position, {})).toBe(true);
  expect(engine.exports.run(10_000, 0)).toBe(0);
  expect(engine.result()).toMatchObject({ exact: false, move: expect.stringMatching(/^[a-h]\d$/) });
  expect(engine.result().nodes).toBeLessThan(11_000);
  expect(engine.start("not a position", {})).toBe(false);
  expect(engine.search(position, { depth: 3 }).depth).toBe(3);
});
