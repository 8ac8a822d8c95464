// The public games in ../shared/data, against a reading of their bytes that shares no code with ours.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const DATA = "../shared/data";
const NAMES = [`${DATA}/wthor/WTH.JOU`, `${DATA}/wthor/WTH.TRN`];
test.skip(!existsSync(DATA), `${DATA} is absent`);
test.describe.configure({ timeout: 240_000 });

const inFolder = (folder, ending) =>
  readdirSync(`${DATA}/${folder}`)
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => `${DATA}/${folder}/${name}`);

// The plain build: the sanitizers would take minutes over the archive.
const run = (words, input = undefined) =>
  spawnSync("build/native/reversi", ["--lang", "en", ...words], { input, maxBuffer: 2 ** 28 });

function output(words, input = undefined) {
  const { status, stdout, stderr } = run(words, input);
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const parse = (stdout) =>
  String(stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const replay = (...files) => parse(output(["replay", "--json", ...files]));

function storedGames(file) {
  const bytes = readFileSync(file);
  return Array.from({ length: bytes.readUInt32LE(4) }, (_, index) => {
    const record = bytes.subarray(16 + 68 * index, 16 + 68 * (index + 1));
    let transcript = "";
    for (const move of record.subarray(8)) {
      if (move > 0) transcript += `${" abcdefgh"[move % 10]}${Math.floor(move / 10)}`;
    }
    return { transcript, score: record[6] };
  });
}

test("every WTHOR game is legal, and gives its stored score unless it is unfinished", {
  tag: "@long",
}, () => {
  const files = inFolder("wthor", ".wtb");
  const stored = files.flatMap(storedGames);
  const games = replay(...files, ...NAMES);
  const wrong = games.filter(
    (game, at) =>
      game.transcript !== stored[at].transcript ||
      (game.finished && game.black_points !== stored[at].score),
  );
  const unfinished = games.filter((game) => game.to_move !== null);
  expect(games.length).toBe(127_070);
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(unfinished.length).toBe(413);
  expect(unfinished.filter((game) => game.date === "1981").map((game) => game.game)).toEqual([
    69, 148, 152,
  ]);
  expect(games[8]).toMatchObject({ black: 16, white: 47, white_points: 48, date: "1977" });
  expect(games.some((game) => game.event?.includes("é"))).toBe(true);
});

function expectRoundTrip(files) {
  const archive = [...files, ...NAMES];
  const convert = (to, input) => output(["convert", "--to", to, "-"], input);
  const [transcript, pgn] = ["transcript", "pgn"].map((to) =>
    output(["convert", "--to", to, ...archive]),
  );
  expect(convert("transcript", transcript).equals(transcript)).toBe(true);
  expect(convert("pgn", convert("sgf", convert("ggf", pgn))).equals(pgn)).toBe(true);
  expect(convert("transcript", pgn).equals(transcript)).toBe(true);
}

test("a WTHOR year survives each written format, with its names", () => {
  expectRoundTrip([`${DATA}/wthor/WTH_1987.wtb`]);
});

test("every WTHOR game survives each written format", { tag: "@long" }, () => {
  expectRoundTrip(inFolder("wthor", ".wtb"));
});

test("the PGN files hold the games of their year", () => {
  const facts = ({ transcript, black_name, white_name, date, stated_black_points }) => [
    transcript,
    black_name,
    white_name,
    date,
    stated_black_points,
  ];
  const files = inFolder("records", ".pgn");
  expect(files.length).toBe(4);
  for (const file of files) {
    const year = `${DATA}/wthor/WTH_${file.slice(-8, -4)}.wtb`;
    const stored = replay(year, ...NAMES);
    const { status, stdout, stderr } = run(["replay", "--json", file]);
    expect(status).toBe(0);
    expect(parse(stdout).map(facts)).toEqual(stored.map(facts));
    // Only the games that stop short of their result have a note.
    expect(String(stderr).match(/Game \d+/g) ?? []).toEqual(
      stored.filter((game) => !game.finished).map((game) => `Game ${game.game}`),
    );
  }
});

test("the GGF files give their results, and the 4×4 game is refused by name", () => {
  expect(replay(`${DATA}/records/nboard-test.ggf`)).toMatchObject([
    { black: 32, white: 32, black_name: "Saio1200", date: "2003-12-15 12:33:18" },
  ]);
  const { status, stdout, stderr } = run(["replay", "--json", `${DATA}/records/nboard-test2.ggf`]);
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(
    /Game 1, line 1: The board is 4×4.*\n.*Game 2, line 2: .*komi of -3.133/,
  );
  expect(parse(stdout)).toMatchObject([
    { game: 2, black: 19, white: 45, finished: true },
    { game: 3, black: 32, white: 32, start: null },
  ]);
});

test("each line of an OBF file is a position, and its listed moves are not played", () => {
  const files = inFolder("ffo", ".obf");
  const lines = files.flatMap((file) => readFileSync(file, "utf8").trim().split(/\r?\n/));
  expect(lines.length).toBe(79);
  expect(replay(...files).map((game) => game.start + game.transcript)).toEqual(
    lines.map((line) => line.slice(0, 66)),
  );
});
