// The product as it is installed. With FROM_CLONE=1 (make test-clone) it is built in a fresh clone,
// which is deleted before anything runs.
import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";

test.describe.configure({ mode: "default" });
test.skip(process.platform !== "linux", "these use Linux's tools");

const fromClone = process.env.FROM_CLONE === "1";
const hasDpkg = existsSync("/usr/bin/dpkg-deb");
const example = `${process.cwd()}/tests/package/example`;
let folder = "";
let checkout = process.cwd();

const sh = (line, cwd = folder) =>
  execSync(line, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 }).trim();

function buildInClone() {
  sh(`git clone -q "file://${checkout}" clone`);
  checkout = `${folder}/clone`;
  sh(`make install DESTDIR="${folder}/stage" PREFIX=/opt/reversi && make package`, checkout);
  sh("mv clone/build/package package && rm -rf clone");
}

// What the two make targets run once all is built; building here would disturb the other tests.
function packageThisBuild() {
  sh(`DESTDIR="${folder}/stage" cmake --install build/native --prefix /opt/reversi`, checkout);
  sh(`cpack --config build/native/CPackConfig.cmake -B "${folder}/package"`, checkout);
}

test.beforeAll(() => {
  test.setTimeout(fromClone ? 900_000 : 90_000);
  folder = realpathSync(mkdtempSync(`${tmpdir()}/reversi-installed-`));
  (fromClone ? buildInClone : packageThisBuild)();
  sh("mkdir 'un packed' && tar -xzf package/*.tar.gz -C 'un packed'");
  if (hasDpkg) sh("dpkg-deb -x package/*.deb deb");
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

for (const [way, path] of [
  ["make install", "stage/opt/reversi"],
  ["the tar.gz", "un packed"],
  ["the deb", "deb/usr"],
]) {
  test(`from ${way}, it runs and needs no checkout`, () => {
    test.skip(way === "the deb" && !hasDpkg, "there is no dpkg");
    const prefix = `${folder}/${path}`;
    sh(`ln -sf "${prefix}/bin/reversi" linked`);
    expect(sh("./linked --lang uk --help")).toContain("Реверсі");
    expect(JSON.parse(sh("./linked perft --json 5")).nodes).toBe(1396);
    expect(sh("./linked web --print")).toBe(`${prefix}/share/reversi/reversi.html`);
    expect(readFileSync(sh("./linked web --print"), "utf8")).toContain("<script");
    expect(sh(`grep -rlF "${checkout}/" "${prefix}" || true`)).toBe("");
    expect(sh(`LC_ALL=C man -M "${prefix}/share/man" reversi`)).toContain("reversi web");
    const zshFolder = way === "the deb" ? "vendor-completions" : "site-functions";
    sh(
      `ls bash-completion/completions/reversi zsh/${zshFolder}/_reversi man/ko/man1 man/uk/man1 \
        fish/vendor_completions.d/reversi.fish doc/reversi/copyright`,
      `${prefix}/share`,
    );
  });
}

test("lintian finds no error in the deb", { tag: "@long" }, () => {
  test.skip(!hasDpkg, "there is no dpkg");
  expect(sh("lintian --fail-on none package/*.deb")).not.toMatch(/^E: /m);
});

test("a C program builds through pkg-config", () => {
  const lib = `${folder}/stage/opt/reversi/lib`;
  const flags = sh(`PKG_CONFIG_PATH="${lib}/pkgconfig" pkg-config --cflags --libs reversi`);
  for (const language of ["-std=c99", "-x c++"]) {
    sh(`clang ${language} -Wall -Wextra -pedantic -Werror "${example}/main.c" ${flags} -o example`);
    const version = sh("stage/opt/reversi/bin/reversi --version").split(" ")[1];
    expect(sh(`LD_LIBRARY_PATH="${lib}" ./example`)).toBe(`${version}: Black 5, White 2`);
  }
});

test("a C program builds through CMake", () => {
  sh(`CC=clang cmake -G Ninja -S "${example}" -B built -DCMAKE_PREFIX_PATH="${folder}/un packed"`);
  expect(sh("cmake --build built >/dev/null && built/example")).toContain("Black 5, White 2");
});

test("the library exports what its header declares, and nothing else", () => {
  const header = readFileSync(`${folder}/un packed/include/reversi/reversi.h`, "utf8");
  const exported = sh("llvm-nm -Dj --defined-only 'un packed/lib/libreversi.so.1'").split("\n");
  expect(exported.sort()).toEqual(header.match(/\breversi_\w+(?=\()/g).sort());
});
