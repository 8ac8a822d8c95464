// Finds which message a sentence is, and what stands in its blanks, from the text alone.
import { readFileSync } from "node:fs";
import { other, squareOf } from "./board.ts";

export const LANGUAGES = ["en", "ko", "uk"];

export const packsOf = (language) =>
  ["play", "coach"].map((pack) => readFileSync(`build/wasm/catalog/${language}.${pack}.txt`));

function messagesOf(language) {
  const records = packsOf(language).join("").split("\x1e");
  return Object.fromEntries(
    records.map((text) => text.split("\x1f")).map(([key, ...forms]) => [key, forms]),
  );
}

const MESSAGES = Object.fromEntries(LANGUAGES.map((language) => [language, messagesOf(language)]));
const quoted = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

const PROSPECTS = {
  "prospect.win": (n) => ({ lead: n, exact: true }),
  "prospect.win-about": (n) => ({ lead: n, exact: false }),
  "prospect.loss": (n) => ({ lead: -n, exact: true }),
  "prospect.loss-about": (n) => ({ lead: -n, exact: false }),
  "prospect.draw": () => ({ lead: 0, exact: true }),
  "prospect.even": () => ({ lead: 0, exact: false }),
};
/** Blanks that are filled with another message. */
const PHRASES = {
  better: PROSPECTS,
  worse: PROSPECTS,
  fewer: { "count.only": (n) => n, "count.none": () => 0 },
  later: { "count.later": (n) => n },
};

function phraseBlank(messages, phrases) {
  const forms = Object.entries(phrases).flatMap(([key, value]) =>
    messages[`coach.${key}`].map((form) => [form.split("{n}").map(quoted).join("\\d+"), value]),
  );
  const read = (text) =>
    forms.find(([source]) => new RegExp(`^${source}$`).test(text))[1](Number(/\d+/.exec(text)));
  return { source: forms.map(([source]) => source).join("|"), read };
}

/** `who` is a name, "you", "computer", or nothing for a player who goes by the colour. */
function waysToName(messages, disc, who, words) {
  const names = ["you", "computer"].includes(who)
    ? [`coach.who.${who}`, `coach.who.${who}-first`].map((key) => messages[key][0])
    : [who ?? messages[disc === "X" ? "side.black" : "side.white"][0]];
  const choices = words.split("|");
  if (choices.length === 1) return names;
  const word = who === "you" ? choices.at(-1) : choices[!who && choices.length === 3 ? 1 : 0];
  return names.map((name) => word.replace("*", name));
}

/** It reads as the colours that {side} could then be. */
function playerBlank(messages, cast, name, words) {
  const ways = ["X", "O"].map((disc) => [disc, waysToName(messages, disc, cast[disc], words)]);
  const read = (text) =>
    ways
      .filter(([, names]) => names.includes(text))
      .map(([disc]) => (name === "side" ? disc : other(disc)));
  return { source: ways.flatMap(([, names]) => names.map(quoted)).join("|"), read };
}

function blankOf(messages, cast, name, words) {
  if (name === "side" || name === "rival") return playerBlank(messages, cast, name, words);
  if (name in PHRASES) return phraseBlank(messages, PHRASES[name]);
  if (name === "line") {
    return { source: "\\w\\d(?:, \\w\\d)*", read: (text) => text.split(", ").map(squareOf) };
  }
  const read = (text) => (/^\d/.test(text) ? Number(text) : squareOf(text));
  return {
    source: ["bad", "good", "square"].includes(name)
      ? "[a-h][1-8]"
      : name === "other"
        ? "[a-h]?\\d+"
        : "\\d+",
    read,
  };
}

function compile(messages, cast, form) {
  const blanks = [];
  const source = form.replace(/\{(\w+):?([^}]*)\}|[^{]+/g, (text, name, words) => {
    if (!name) return quoted(text);
    const blank = blankOf(messages, cast, name, words);
    blanks.push({ name, read: blank.read });
    // A Korean particle follows the word; tests/text checks which one.
    const [first, second] = words.split("/");
    return `(${blank.source})${second ? `(?:${first}\\(${second}\\)|${first}|${second})` : ""}`;
  });
  return { blanks, pattern: new RegExp(`^${source}(?: |$)`) };
}

function fill({ blanks, pattern }, text) {
  const [said, ...words] = pattern.exec(text) ?? [];
  if (!said) return undefined;
  const values = {};
  let sides = null;
  for (const [at, { name, read }] of blanks.entries()) {
    const value = read(words[at]);
    if (name !== "side" && name !== "rival") values[name] = value;
    else sides = (sides ?? value).filter((disc) => value.includes(disc));
  }
  if (sides && sides.length !== 1) return undefined;
  return { said, blanks: sides ? { ...values, side: sides[0] } : values };
}

const compiled = new Map();

/** Whether the text begins with that message; if so, what was `said`, and its `blanks`. */
export function matcherOf(language, cast) {
  const id = `${language} ${cast.X} ${cast.O}`;
  const forms = compiled.get(id) ?? compiled.set(id, {}).get(id);
  const messages = MESSAGES[language];
  return (key, text) => {
    forms[key] ??= messages[`coach.${key}`].map((form) => compile(messages, cast, form));
    for (const form of forms[key]) {
      const found = fill(form, text);
      if (found) return found;
    }
    return undefined;
  };
}
