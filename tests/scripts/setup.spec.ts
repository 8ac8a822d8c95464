// The scripts that set up the build, on a machine whose tools are all stand-ins.
import { execSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { test as base, expect } from "@playwright/test";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  machine: async ({}, use, { outputDir: root }) => {
    for (const script of ["setup.sh", "install-packages.sh", "find-linter.sh"]) {
      fs.cpSync(`scripts/${script}`, `${root}/scripts/${script}`);
    }
    for (const folder of ["bin", "node_modules"]) fs.mkdirSync(`${root}/${folder}`);
    fs.writeFileSync(`${root}/package-lock.json`, "{}");
    for (const real of ["cat", "cksum", "dirname", "mkdir", "sh"]) {
      fs.symlinkSync(`${execSync(`command -v ${real}`)}`.trim(), `${root}/bin/${real}`);
    }
    const give = (tool, script = "") =>
      fs.writeFileSync(`${root}/bin/${tool}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    for (const tool of ["cmake", "ninja", "clang", "llvm-ar", "wasm-ld"]) give(tool);
    give("node", "echo v22.12.0");
    give("npm", "echo npm $1");
    const run = (script, ...words) =>
      spawnSync(`${root}/scripts/${script}`, words, {
        env: { PATH: `${root}/bin` },
        encoding: "utf8",
      });
    const remove = (tool) => fs.rmSync(`${root}/bin/${tool}`);
    await use({ give, remove, run, setUp: () => run("setup.sh", "build") });
  },
});

test("set-up takes the versions of Node.js that Vite does, and names any other", ({ machine }) => {
  const { engines } = JSON.parse(fs.readFileSync("package.json"));
  expect(engines).toEqual(JSON.parse(fs.readFileSync("node_modules/vite/package.json")).engines);
  expect(engines.node).toBe("^20.19.0 || >=22.12.0");
  for (const version of ["18.20.4", "20.9.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"]) {
    machine.give("node", `echo v${version}`);
    const named = expect.stringContaining(`Node.js v${version} cannot`);
    expect(machine.setUp()).toMatchObject({ status: 1, stdout: "", stderr: named });
  }
  for (const version of ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"]) {
    machine.give("node", `echo v${version}`);
    expect(machine.setUp().status, version).toBe(0);
  }
});

test("the packages are installed once, and again under another Node.js", ({ machine }) => {
  const install = () => machine.run("install-packages.sh").stdout;
  expect([install(), install()]).toEqual(["npm ci\n", ""]);
  machine.give("node", "echo v24.1.0");
  expect([install(), install()]).toEqual(["npm ci\n", ""]);
});

test("a missing tool is installed, or a user who may not is given the line", ({ machine }) => {
  const line = /install -y --no-install-recommends ninja-build/;
  machine.remove("ninja");
  machine.give("brew", 'echo brew "$@"');
  expect(machine.setUp().stdout).toContain("brew install ninja\n");
  machine.give("apt-get", 'echo apt-get "$@"');
  machine.give("id", "echo 1000");
  const told = { status: 1, stdout: "", stderr: expect.stringMatching(line) };
  expect(machine.setUp()).toMatchObject(told);
  machine.give("sudo", "exit 1");
  expect(machine.setUp()).toMatchObject(told);
  machine.give("sudo", '[ "$1" = -n ] || "$@"');
  expect(machine.setUp()).toMatchObject({ status: 0, stdout: expect.stringMatching(line) });
});

test("only version 14 of a linter is used, under either name", ({ machine }) => {
  const find = () => machine.run("find-linter.sh", "clang-format");
  machine.give("clang-format", "echo Debian clang-format version 19.1.7");
  expect(find()).toMatchObject({ status: 1, stderr: expect.stringContaining("clang-format 14") });
  machine.give("clang-format", "echo clang-format version 14.0.6");
  expect(find().stdout).toBe("clang-format\n");
  machine.give("clang-format-14", "echo Ubuntu clang-format version 14.0.6");
  expect(find().stdout).toBe("clang-format-14\n");
});
