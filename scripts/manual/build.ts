// Usage: build.ts COMMAND FOLDER. Writes the man pages and completions, laid out as under share/.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readCatalogs } from "../catalog/read.ts";
import { bashCompletion, fishCompletion, zshCompletion } from "./completions.ts";
import { readHelp } from "./help.ts";
import { manPage } from "./man.ts";

const [program = "build/native/reversi", folder = "build/native/manual"] = process.argv.slice(2);

function write(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

const catalogs = readCatalogs();
const languages = catalogs.map(({ language }) => language);
const english = readHelp(program, "en");
for (const part of ["man", "bash-completion", "zsh", "fish"]) {
  rmSync(join(folder, part), { recursive: true, force: true });
}
write("bash-completion/completions/reversi", bashCompletion(english, languages));
write("zsh/site-functions/_reversi", zshCompletion(english, languages));
write("fish/vendor_completions.d/reversi.fish", fishCompletion(english, languages));
for (const catalog of catalogs) {
  const section = catalog.language === "en" ? "man1" : `${catalog.language.replace("-", "_")}/man1`;
  write(`man/${section}/reversi.1`, manPage(readHelp(program, catalog.language), catalog));
}
