// Whatever the command prints of a game is read as that game.
import { expect, test } from "@playwright/test";
import { reversi } from "./run.ts";

const PASS = "d3c3b3b2f5a3a1c1";
const WIPEOUT = "e6f6c4c5c6d6g6g7h8";
const HANDICAP = "X--------------------------OX------XO---------------------------O";
const NAMED = `[Black "Ann Lee"][White "Bo"][Event "Club"][Date "2025.03.04"][Termination "time"] ${PASS} 0-1`;
const GAMES = [NAMED, PASS, WIPEOUT, `#start=${HANDICAP}&moves=e3f3`, HANDICAP, "#moves="];

function read(input, ...games) {
  const words = ["replay", "--json", ...(games.length > 0 ? games : ["-"])];
  const { status, stdout, stderr } = reversi(words, { input });
  expect({ status, stderr }, input).toEqual({ status: 0, stderr: "" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), game: 0, format: "", stated_black_points: 0 }));
}

test("what replay prints, in each language and as JSON", () => {
  const wanted = read("", ...GAMES);
  for (const [at, game] of GAMES.entries()) {
    const printed = ["en", "ko", "uk"].map(
      (lang) => reversi(["replay", "--lang", lang, game]).stdout,
    );
    for (const text of printed) expect(read(text)).toEqual([wanted[at]]);
  }
  expect(read(reversi(["replay", "--json", ...GAMES]).stdout)).toEqual(wanted);
});

test("all that a game at the terminal prints", () => {
  const input = "f5\nd6\nmoves\nc5\nundo\nc3\nscore\nboard\nquit\n";
  const [wanted] = read("", "f5d6c3");
  for (const words of [["en"], ["ko"], ["uk", "--black", "Оля"]]) {
    const { stdout } = reversi(["play", "--lang", ...words], { input });
    expect(read(stdout)).toEqual([{ ...wanted, black_name: words[2] ?? null }]);
  }
});

test("the board in words, the engine's board and a review's JSON", () => {
  const [wanted] = read("", "f5d6c3");
  for (const lang of ["en", "ko", "uk"]) {
    const { stdout } = reversi(["play", "--plain", "--lang", lang, "f5d6c3"], { input: "board\n" });
    expect(read(stdout).at(-1)).toMatchObject({ board: wanted.board, to_move: "white" });
  }
  const input = "play b f5\nplay w d6\nplay b c3\nshowboard\n";
  expect(read(reversi(["gtp"], { input }).stdout)).toMatchObject([
    { board: wanted.board, to_move: "white" },
  ]);
  expect(read(reversi(["review", "--json", "f5d6c3"]).stdout)).toEqual([wanted]);
});

test("moves that the shell has parted are told what to type", () => {
  for (const [words, command] of [
    [["best", "f5", "d6"], "reversi best f5d6"],
    [["replay", "1.", "F5", "D6", "2.", "C3"], "reversi replay F5D6C3"],
    [["solve", HANDICAP.slice(0, 64), "O"], `reversi solve "${HANDICAP.slice(0, 64)} O"`],
    [["review", "f5", "d6"], "reversi review f5d6"],
    [["play", "f5", "d6"], "reversi play f5d6"],
  ]) {
    const { status, stdout, stderr } = reversi(words);
    expect([status > 0, stdout]).toEqual([true, ""]);
    expect(stderr).toContain(command);
  }
  expect(read("", "f5", "d3").map((game) => game.transcript)).toEqual(["f5", "d3"]);
});
