import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";

const OPTIONS = ["--ignoreConfig", "--noEmit", "--strict", "--moduleResolution", "bundler"];

/** Puts JSON texts before the type checker, listed under the types that `module` exports. */
export function expectTypes(module, textsByType) {
  const file = test.info().outputPath("recorded.ts");
  const lists = Object.entries(textsByType).map(([type, texts], index) => {
    const imported = `import(${JSON.stringify(resolve(module))}).${type}`;
    return `export const list${index}: ${imported}[] = [\n${texts.join(",\n")}];\n`;
  });
  writeFileSync(file, lists.join(""));
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", [...OPTIONS, "--types", "", file], {
    encoding: "utf8",
  });
  expect(stdout).toBe("");
  expect(status).toBe(0);
}
