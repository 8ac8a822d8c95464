// Endless and oversized input, under a cap on memory and processor time. The sanitizers reserve more
// address space than any cap allows, so this is the plain build.
import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";

// macOS has no working cap on address space.
const CAPS = `ulimit -t 5${process.platform === "linux" ? "; ulimit -v 65536" : ""}`;
const endless = (text) => `yes '${text}' | tr -d '\\n'`;

function replay(producer) {
  const script = `(${producer}) 2>/dev/null | (${CAPS}; exec build/native/reversi --lang en replay -)`;
  return spawnSync("sh", ["-c", script], { encoding: "utf8", timeout: 60_000, maxBuffer: 2 ** 26 });
}

const PIECE = "larger than the limit of 1 MB";
const IDLE = "2 MB of text with no game";
const NESTING = "nested deeper than the limit of 1000";

for (const [what, producer, reason] of [
  ["zeros", "cat /dev/zero", "neither text nor a WTHOR file"],
  ["a line of moves", endless("f5d6"), PIECE],
  ["brackets", endless("("), PIECE],
  ["talk", "yes hello there", IDLE],
  ["blank lines", "yes ''", IDLE],
  ["a GGF value", "printf '(;GM[Othello]PB['; yes", PIECE],
  ["SGF nodes", "printf '(;GM[2]'; yes ';C[]'", PIECE],
  ["SGF variations", "printf '(;GM[2]'; yes '(;C[]'", NESTING],
  ["PGN tags", `yes '[Site "x"]'`, PIECE],
  ["a PGN comment", `printf '[Site "x"] {'; yes`, PIECE],
  ["PGN variations", `printf '[Site "x"]'; yes '( f5'`, NESTING],
  ["a save", "echo reversi-game 1; yes 'at 1'", PIECE],
  ["a JSON string", `printf '{"a":"'; ${endless("x")}`, PIECE],
  ["JSON values", `printf '[{"a":1},'; yes '{"a":1},'`, IDLE],
  ["JSON objects", `yes '{"a":'`, "nested deeper than the limit of 32"],
  ["a script", "echo '<html><script>'; yes", PIECE],
  ["HTML", "yes '<p>hello</p>'", IDLE],
  ["rows", "printf 'id,moves\\n1,f5d6c3\\n'; yes ,", IDLE],
  ["labels", "yes 'Black: Ann'", IDLE],
  ["rules", "yes -- --------", IDLE],
  ["a link", `printf '#moves='; ${endless("f5")}`, "The link is too long"],
]) {
  test(`${what} without end: refused at the limit`, () => {
    const { status, stderr } = replay(producer);
    expect(stderr).toContain(reason);
    expect(status).toBe(1);
  });
}

test("input up to the limits is read", () => {
  const deep = `printf '(;GM[2];B[f5]'; yes '(;C[]' | head -n 999; yes ')' | head -n 1000`;
  const long = `printf '(;GM[2]C['; yes | head -c 1000000; printf '];B[f5])'`;
  for (const producer of [deep, long]) {
    expect(replay(producer)).toMatchObject({ status: 0, stderr: "" });
  }
});

test("input larger than the memory cap streams through, even on one line", () => {
  const game = `(;GM[Othello]C[${"x".repeat(1000)}]B[f5];)`;
  const { status, stdout } = replay(`yes '${game}' | head -n 80000 | tr -d '\\n'`);
  expect(stdout.slice(-60)).toContain("80000 legal games");
  expect(status).toBe(0);
});

test("JSON, a table and a page of many megabytes stream through", () => {
  const note = "x".repeat(1000);
  for (const [head, game, tail] of [
    ['{"games":[', `{"note":"${note}","moves":"f5d6"},`, "]}"],
    ["note,moves", `${note},f5d6`, ""],
    ["<table><tr><th>Note<th>Moves", `<tr><td>${note}<td>f5d6</tr>`, "</table>"],
  ]) {
    const { status, stdout } = replay(
      `echo '${head}'; yes '${game}' | head -n 5000; echo '${tail}'`,
    );
    expect(stdout.slice(-60)).toContain("5000 legal games");
    expect(status).toBe(0);
  }
});
