// One script of commands gives the same bytes natively and in WebAssembly.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const DATE = 20261225140309;

async function openApp() {
  const { instance } = await WebAssembly.instantiate(readFileSync("build/wasm/app.wasm"));
  const wasm = instance.exports;
  const memory = () => Buffer.from(wasm.memory.buffer);
  const input = (text) => memory().write(text, wasm.input());
  wasm.init(1n);
  for (const language of ["en", "ko", "uk"]) {
    const pack = readFileSync(`build/wasm/catalog/${language}.play.txt`);
    const address = wasm.reserve(pack.length);
    memory().set(pack, address);
    wasm.addPack(input(`${language}\0`), address, pack.length);
  }
  const script = [];
  const replies = [];
  let now = 1_798_000_000_000;
  const run = (command, data = "", elapsed = 0) => {
    now += elapsed;
    const start = wasm.run(input(`${command}\0${data}`), now, DATE);
    script.push(`${now}\t${command}\t${data.replaceAll("\n", "\r")}\n`);
    // As Latin-1, each byte is one character, so nothing is mended on the way.
    replies.push(memory().toString("latin1", start, memory().indexOf(0, start)));
    return JSON.parse(replies.at(-1));
  };
  const expectSameNatively = () => {
    const native = execFileSync("build/check/parity_driver", {
      input: Buffer.from(script.join("")),
      maxBuffer: 1 << 28,
    })
      .toString("latin1")
      .split("\n");
    expect(native.length).toBe(replies.length + 1);
    const differs = replies.findIndex((reply, at) => reply !== native[at]);
    expect(replies[differs], script[differs]).toBe(native[differs]);
  };
  return { run, expectSameNatively };
}

const sample = (path) => readFileSync(`tests/${path}`, "utf8");
const COMMANDS = [
  ["set name-0", '민수 <b>"😀'],
  ["set name-1", "مريم".repeat(50)],
  ["set name-1", "x".repeat(201)],
  ["set seconds-0", "20"],
  ["link", "moves=d3c3b3b2f5a3a1c1e3&black-clock=60_0_11&white-clock=60_0_11"],
  ["open to-continue", "reversi-game 1\nmoves d3c3b3b2f5a3a1c1\nat 7\nwhite-clock 60_0_14\ndone"],
  ["set increment", "3"],
  ["set alternate", "1"],
  ["load settings", sample("app/samples/settings-1.txt")],
  ["load settings", "reversi-settings 1\ndone\n"],
  ["load game", sample("notation/samples/save-1.txt")],
  ["load tally", sample("app/samples/tally-1.txt")],
  ["open", sample("notation/samples/save-1.txt")],
  ["open to-continue", "reversi-game 9\n"],
  ["open to-continue", sample("notation/samples/save-1-practice.txt")],
  ["branch 3 f4", sample("notation/samples/save-1-practice.txt")],
  ["set random-opening", "1"],
  ["link", sample("notation/samples/link-1.txt")],
  ["link", sample("notation/samples/link-2.txt")],
  ["open to-continue", sample("notation/samples/save-2.txt")],
  ["sync", sample("notation/samples/save-2.txt")],
  ["link", "#moves=f5d6c3j3c4"],
  ["link good-part", "moves=d3c3b3b2f5a3a1c1%FF"],
  ...["language ko", "language uk", "language en", "ask score", "ask moves", "ask last", "play a1"]
    .concat("undo redo resign resign pause resume tick leave new cancel confirm".split(" "))
    .concat(
      "look 1",
      "play-from-here",
      "send-move",
      "new-by-link",
      "again",
      "accept",
      "decline",
      "practice",
      "hint",
      "retry",
      "start",
      "nonsense",
    )
    .map((command) => [command]),
];

test("every command in turn", async () => {
  const { run, expectSameNatively } = await openApp();
  const moves = "e6f6c4c5c6d6g6g7h8".match(/../g).map((square) => run(`play ${square}`));
  expect(moves.at(-1).view.seats[0].count).toBe("Black 13 : White 0");
  for (const [command, data] of COMMANDS) run(command, data, 700);
  expectSameNatively();
});

test("seeded random commands at random times", async () => {
  const { run, expectSameNatively } = await openApp();
  let seed = 7;
  const below = (count) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % count;
  };
  const seen = new Set();
  let reply = run("start");
  for (let step = 0; step < 3000; step++) {
    const { legal } = reply.view.board;
    const isWaiting = reply.view.mode === "by-link" && !reply.view.board.dots;
    if (legal.length > 0 && !isWaiting && below(step < 1000 ? 40 : 4) > 0) {
      const { square } = legal[below(legal.length)];
      const verb = reply.request ? `answer ${reply.request.number}` : "play";
      const name = `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`;
      reply = run(`${verb} ${name}`, "생각\nТут", below(3000));
    } else if (reply.view.mode === "look" && below(2)) {
      reply = run("leave");
    } else {
      const [command, data] = COMMANDS[below(COMMANDS.length)];
      reply = run(command, data, below(9000));
    }
    for (const event of reply.events) seen.add(event);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["pass", "end", "undo", "jump", "low-time"]));
  expectSameNatively();
});
