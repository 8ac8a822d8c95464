// Reads a text as a player would, and checks each thing that it states.
import { readFileSync } from "node:fs";
import { discOf, squareOf } from "./board.ts";

const SLOTS = {
  square: ["[a-h][1-8]", squareOf],
  side: ["Black|White", discOf],
  count: ["none|(?:only )?\\d+", (text) => Number(/\d+/.exec(text)?.[0] ?? 0)],
  line: ["[a-h][1-8](?:, [a-h][1-8])*", (text) => text.split(", ").map(squareOf)],
};

/** Advice states nothing about the board. */
const LESSONS = readFileSync("build/wasm/catalog/en.coach.txt", "utf8")
  .split("\x1e")
  .filter((entry) => entry.startsWith("coach.lesson."))
  .map((entry) => entry.split("\x1f")[1]);

/**
 * `claims` maps a wording, with slots such as <square>, to a function that is given the context and
 * the slots' values and says whether it is true. The reader throws at a false or unknown statement.
 */
export function readerOf(claims) {
  const known = Object.entries(claims).map(([wording, isTrue]) => {
    const slots = [...wording.matchAll(/<(\w+)>/g)].map(([, name]) => SLOTS[name]);
    const source = wording
      .replaceAll(".", "\\.")
      .replace(/<(\w+)>/g, (_, name) => `(${SLOTS[name][0]})`);
    return { wording, isTrue, slots, pattern: new RegExp(`^${source}`) };
  });
  const unseen = new Set(Object.keys(claims));

  function readSentence(text, context) {
    const lesson = LESSONS.find((advice) => text.startsWith(advice));
    if (lesson) return lesson;
    const claim = known.find(({ pattern }) => pattern.test(text));
    if (!claim) throw new Error(`Nothing checks "${text}"`);
    const [said, ...words] = claim.pattern.exec(text);
    if (!claim.isTrue(context, ...words.map((word, at) => claim.slots[at][1](word)))) {
      throw new Error(`"${said}" is false in ${context.place}`);
    }
    unseen.delete(claim.wording);
    return said;
  }

  function read(text, context) {
    for (let rest = text; rest !== ""; )
      rest = rest.slice(readSentence(rest, context).length).trim();
  }
  return { read, unseen };
}

export const same = (left, right) => left.join() === right.join();
