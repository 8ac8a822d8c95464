// Usage: build.ts FOLDER. Writes the packs that the page fetches, and the C source that embeds
// them in the command.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePacks, firstPack } from "./packs.ts";
import { readCatalogs } from "./read.ts";

function cString(text: string): string {
  const bytes = Buffer.from(text);
  const escaped = [...bytes].map((byte) => `\\${byte.toString(8)}`).join("");
  return `{"${escaped}", ${bytes.length}}`;
}

function build(folder: string): void {
  const catalogs = readCatalogs();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const entries = catalogs.map((catalog) => {
    const packs = compilePacks(catalog);
    for (const [name, text] of [...packs, ["first", firstPack(packs.get("play") ?? "")] as const]) {
      if (name !== "cli") writeFileSync(join(folder, `${catalog.language}.${name}.txt`), text);
    }
    return `{"${catalog.language}", {${[...packs.values()].map(cString).join(",\n")}}, ${packs.size}}`;
  });
  writeFileSync(
    join(folder, "catalogs.c"),
    `#include "language.h"
const RvCatalog CLI_CATALOGS[] = {${entries.join(",\n")}};
const size_t CLI_CATALOG_COUNT = ${entries.length};
`,
  );
}

try {
  build(process.argv[2] ?? "build/catalog");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
