import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { positionOf, standing } from "../../bench/engine/positions.ts";

const hashOf = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");
const manifestIn = (path) => JSON.parse(readFileSync(path, "utf8"));

test("the manifest is that of the weights, and of no trial run", () => {
  const { sha256, percent = 100 } = manifestIn("src/engine/weights.json");
  expect(sha256).toBe(hashOf("src/engine/weights.bin"));
  expect(percent).toBe(100);
});

function wthor(year, transcripts) {
  const file = Buffer.alloc(16 + 68 * transcripts.length);
  file.set([20, 25, 1, 1, transcripts.length, 0, 0, 0, 0, 0, year % 256, year >> 8, 8, 0, 24]);
  for (const [game, transcript] of transcripts.entries()) {
    const moves = transcript
      .match(/../g)
      .map(([column, row]) => 10 * row + column.charCodeAt() - 96);
    file.set([32, 32, ...moves], 16 + 68 * game + 6);
  }
  return file;
}

test("training keeps test games out, and goes on where it stopped to the same weights", {
  tag: "@long",
}, () => {
  const folder = test.info().outputPath();
  for (const name of ["ffo", "wthor"]) {
    mkdirSync(`${folder}/${name}`, { recursive: true });
  }
  // The test position is that of the second game, turned half round.
  writeFileSync(`${folder}/ffo/a.obf`, `${positionOf(standing("c4c3d3c5d6"))};\n`);
  writeFileSync(`${folder}/wthor/a.wtb`, wthor(2000, ["f5d6c3d3c4", "f5f6e6f4e3c5"]));
  writeFileSync(`${folder}/wthor/b.wtb`, wthor(2024, ["f5f4e3"]));
  const train = (out, commit = "abc") =>
    spawnSync(
      "build/check/train",
      [
        "--commit",
        commit,
        "--percent",
        "1",
        "--rounds",
        "1",
        folder,
        `${folder}/work`,
        `${folder}/${out}`,
      ],
      { encoding: "utf8" },
    );
  const first = train("first");
  expect(first.stderr).toContain("1 games to train on, 1 held out, 1 dropped");
  expect(first.status).toBe(0);

  rmSync(`${folder}/work/round-1.weights`);
  rmSync(`${folder}/work/round-0-001.samples`);
  const second = train("second");
  expect(second.stderr.match(/batch \d/g)).toEqual(["batch 2"]);
  const weights = readFileSync(`${folder}/second`);
  expect(weights.equals(readFileSync(`${folder}/first`))).toBe(true);
  expect(weights.equals(readFileSync(`${folder}/work/round-0.weights`))).toBe(false);
  expect(train("third", "def").stderr).toContain("holds a run of another commit");

  const describe = (weights) =>
    spawnSync("node", [
      "--import",
      "tsx",
      "tools/train/manifest.ts",
      folder,
      `${folder}/work`,
      weights,
    ]);
  expect(describe(`${folder}/work/round-0.weights`).status).toBe(1);
  expect(describe(`${folder}/second`).status).toBe(0);
  expect(manifestIn(`${folder}/second.json`)).toMatchObject({
    commit: "abc",
    seed: 1,
    percent: 1,
    starts: 2,
    data: { games: 1, heldOut: 1, dropped: 1, files: 3 },
    rounds: [{ games: 200, depth: 1 }],
    sha256: hashOf(`${folder}/second`),
  });
});
