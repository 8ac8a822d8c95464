import { expect, test } from "@playwright/test";
import { reversi } from "./run.ts";

const START = `${"-".repeat(27)}O*------*O${"-".repeat(27)} *`;
// After these moves Black has to pass.
const TO_A_PASS = "d3c3b3b2f5a3a1c1".match(/../g);
const colorOf = (index) => (index % 2 === 0 ? "B" : "W");
const game = (moves) =>
  `set game (;GM[Othello]PC[NBoard]TI[15:00]TY[8]BO[8 ${START}]${moves
    .map((move, index) => `${colorOf(index)}[${move}]`)
    .join("")};)`;

const talk = (words, lines) => reversi(words, { input: `${lines.join("\r\n")}\n` });
const nboard = (...lines) => talk(["nboard"], ["nboard 2", "set depth 3", ...lines]);
const gtp = (...lines) => talk(["gtp", "--depth", "2"], lines).stdout.split("\n\n").slice(0, -1);

test("nboard answers go, hint, ping and learn", () => {
  const { stdout, status } = nboard(game(["F5"]), "move F6/-1.5/0.3", "go", "ping 7", "learn");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^set myname /);
  expect(stdout).toMatch(
    /\nnodestats \d+ [\d.]+\n=== (C4|D3|E6|F7)\/-?[\d.]+\/[\d.]+\npong 7\nlearned\n$/,
  );
  const hints = nboard(game(["F5"]), "hint 2").stdout.match(
    /^search ([A-H][1-8])+ -?[\d.]+ 0 3$/gm,
  );
  expect(new Set(hints.map((line) => line.slice(7, 9))).size).toBe(2);
});

test("nboard passes when it must, and not twice", () => {
  expect(nboard(game(TO_A_PASS), "go").stdout).toContain("=== PA/");
  expect(nboard(game(TO_A_PASS), "move PA", "go").stdout).toMatch(/=== [A-H]\d/);
  expect(nboard(game([...TO_A_PASS, "PA"]), "go").stdout).toMatch(/=== [A-H]\d/);
});

const analysis = (moves) =>
  [...nboard(game(moves), "analyze").stdout.matchAll(/^analysis (\d+) (\S+)$/gm)].map(
    ([, ply, lead]) => [Number(ply), Number(lead)],
  );

test("nboard's analysis counts passes, and gives Black's lead whoever is to move", () => {
  const acrossPass = analysis(TO_A_PASS);
  expect(acrossPass.map(([ply]) => ply)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  expect(acrossPass[0][1]).not.toBe(0);
  expect(acrossPass[1][1]).toBe(acrossPass[0][1]);
  // Black takes every disc with its fifth move, and White with its own fifth.
  expect(analysis("e6f6c4c5c6d6g6g7h8".match(/../g)).slice(0, 2)).toEqual([
    [9, 64],
    [8, 64],
  ]);
  expect(analysis("d3e3f2c3f3g3c4c5e2e1".match(/../g)).slice(0, 2)).toEqual([
    [10, -64],
    [9, -64],
  ]);
});

test("a ping stops a search that would never end", () => {
  expect(nboard("set depth 50", "hint 1", "ping 2").stdout).toMatch(/\npong 2\n$/);
});

test("nboard says what was wrong, keeps its game, and goes on", () => {
  const bad = [
    "move A1",
    "move PA",
    game(["F5", "F5"]),
    "set depth x",
    "x".repeat(70_000),
    "dance",
  ];
  const { stdout, stderr } = nboard(game(["F5"]), ...bad, "go");
  expect(stdout.match(/^status .+/gm)).toHaveLength(5);
  expect(stderr).toMatch(/traps no disc.*cannot pass.*already has.*“x”.*too long.*“dance”/s);
  expect(stdout).toMatch(/=== (D6|F4|F6)/);
});

test("nboard checks every argument, and takes numbers as any locale writes them", () => {
  const bad = ["nboard x", "set contempt x", "set depth 0", "set depth 2 3", "set game", "go 1"];
  bad.push("hint x", "ping -1", "analyze x", "learn x", "move", "move F5/x", "move F5//x");
  const good = ["set contempt -50", "move F5/-1,50/0,3", "move F6//1.0E-4", "move E6/0/1:02.5"];
  const { stdout, stderr } = nboard(...bad, ...good, "ping 3");
  expect(stdout.split("\n").slice(2, -1)).toEqual([
    ...bad.map(() => expect.stringMatching(/^status .+/)),
    "pong 3",
  ]);
  expect(stderr).toContain("“x” does not fit this command. Its form is: set contempt DECIMAL");
});

test("gtp checks every argument, and names the one at fault", () => {
  const bad = ["abc", "", "1 2", "nan", "inf", "0x10", "6.5x", "-"].map((komi) => `komi ${komi}`);
  bad.push("boardsize 8 8", "boardsize x", "clear_board 1", "undo 2", "genmove", "genmove b b");
  bad.push("play b d3 c3", "time_settings 1 2", "time_left b 1 x", "known_command", "quit x");
  const good = ["komi 0", "komi -6.5", "komi +.5", "showboard"];
  const answers = gtp("play b f5", "showboard", ...bad, ...good);
  expect(answers.slice(2)).toEqual([
    ...bad.map(() => "? syntax error"),
    ...["= ", "= ", "= ", answers[1]],
  ]);
  expect(talk(["gtp"], ["komi abc", "play b"]).stderr).toMatch(
    /“abc” does not fit .*: komi DECIMAL\n.*lacks an argument.*: play COLOR SQUARE\n/,
  );
});

test("gtp frames its answers as the protocol says", () => {
  expect(
    gtp("1 protocol_version # comment", "", "known_command\tplay", "2 dance", "quit", "name"),
  ).toEqual(["=1 2", "= true", "?2 unknown command", "= "]);
  const bad = ["boardsize 19", "undo", "play black a1", "play white d3", "play b pass", "play x"];
  expect(gtp(...bad, "final_score", "play BLACK F5")).toEqual([
    "? unacceptable size",
    "? cannot undo",
    ...Array(3).fill("? illegal move"),
    "? syntax error",
    "? cannot score",
    "= ",
  ]);
});

test("gtp takes a pass spelled out or left out, and undoes either", () => {
  const moves = TO_A_PASS.map((move, index) => `play ${colorOf(index)} ${move}`);
  const answers = gtp(...moves, "showboard", "genmove b", "undo", "showboard", "play w e3", "undo");
  expect(answers.slice(8)).toEqual([answers[8], "= pass", "= ", answers[8], "= ", "= "]);
  expect(answers[8]).toContain("\n1 X - O - - - - -\n");
});

test("gtp plays a whole game against itself, on a clock", () => {
  const turns = Array.from({ length: 120 }, (_, index) => `genmove ${colorOf(index)}`);
  const answers = gtp("set_game Othello", "time_settings 60 0 0", ...turns, "final_score");
  const transcript = answers
    .join("")
    .match(/[a-h][1-8]/g)
    .join("");
  const { black, white, to_move } = JSON.parse(reversi(["replay", "--json", transcript]).stdout);
  expect(to_move).toBeNull();
  expect(answers.at(-1)).toMatch(black === white ? /^= 0$/ : black > white ? /B\+\d+$/ : /W\+\d+$/);
});
