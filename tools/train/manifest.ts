// Writes the manifest beside a weights file: what the trainer says of its run, and the hashes of what
// went in and came out.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function sha256(paths: string[]): string {
  const hash = createHash("sha256");
  for (const path of paths) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(folder, name));
}

const [data, work, weights] = process.argv.slice(2);
if (data === undefined || work === undefined || weights === undefined) {
  throw new Error("Usage: manifest.ts DATA WORK WEIGHTS");
}
const run = JSON.parse(readFileSync(join(work, "run.json"), "utf8"));
if (sha256([weights]) !== sha256([join(work, `round-${run.rounds.length}.weights`)])) {
  throw new Error(`${weights} did not come from the run in ${work}`);
}
const inputs = [...filesIn(join(data, "ffo"), ".obf"), ...filesIn(join(data, "wthor"), ".wtb")];
const manifest = {
  ...run,
  data: { ...run.data, files: inputs.length, sha256: sha256(inputs) },
  sha256: sha256([weights]),
};
writeFileSync(`${weights.replace(/\.bin$/, "")}.json`, `${JSON.stringify(manifest, null, 2)}\n`);
