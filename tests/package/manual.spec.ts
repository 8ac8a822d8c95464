// The man pages and completions, checked against the list of commands in the source.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const SHARE = "build/native/manual";
const commands = readdirSync("cli/commands")
  .map((file) => file.replace(".c", ""))
  .sort();
const output = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();
const optionsOf = (command) =>
  output("build/native/reversi", command, "--help")
    .match(/(?<=^ {2})--[\w-]+/gm)
    .sort();

for (const section of ["man1", "ko/man1", "uk/man1"]) {
  test(`the man page in ${section} has every command and option`, () => {
    test.skip(process.platform !== "linux", "man takes other options elsewhere");
    const page = spawnSync("man", ["--warnings", "-l", `${SHARE}/man/${section}/reversi.1`], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, LC_ALL: "C.UTF-8", MANWIDTH: "80" },
    });
    expect(page.stderr).toBe("");
    for (const command of commands) {
      for (const word of [`reversi ${command}`, ...optionsOf(command)]) {
        expect(page.stdout).toContain(word);
      }
    }
  });
}

const COMPLETERS = {
  bash: (line) =>
    output(
      "bash",
      "-c",
      `. ${SHARE}/bash-completion/completions/reversi
      COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _reversi; printf '%s\\n' "\${COMPREPLY[@]}"`,
      "bash",
      ...line.split(" "),
    ),
  fish: (line) =>
    output(
      "fish",
      "--no-config",
      "-c",
      `source ${SHARE}/fish/vendor_completions.d/reversi.fish; complete -C '${line}'`,
    ).replace(/\t.*/g, ""),
};

for (const [shell, completer] of Object.entries(COMPLETERS)) {
  test(`${shell} completes every command and option, and the languages`, () => {
    const complete = (line) => completer(line).split("\n").sort();
    expect(complete("reversi ")).toEqual(commands);
    for (const command of commands) {
      expect(complete(`reversi ${command} --`)).toEqual(optionsOf(command));
    }
    expect(complete("reversi web --lang ")).toEqual(["en", "ko", "uk"]);
  });
}

test("zsh reads its completion, which has every command and option", () => {
  const file = `${SHARE}/zsh/site-functions/_reversi`;
  output("zsh", "-n", file);
  const [common, ...cases] = readFileSync(file, "utf8").split("  operand:");
  for (const command of commands) {
    const specs = common + cases.find((text) => text.startsWith(`${command})`));
    expect(specs.match(/(?<=')--[\w-]+/g).sort()).toEqual(optionsOf(command));
  }
});
