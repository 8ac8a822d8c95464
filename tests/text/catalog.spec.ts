import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { checkAgainst, parseCatalog, readCatalogs } from "../../scripts/catalog/read.ts";

const english = readCatalogs().find((catalog) => catalog.language === "en");
const families = new Set([...english.messages.keys()].map((key) => key.split(".")[0]));

/** Each quoted word in the sources that has the shape of a message's key, and where it stands. */
function quotedKeys() {
  const places = new Map();
  for (const file of readdirSync(".")
    .filter((name) => ["src", "cli", "wasm", "web", "scripts"].includes(name))
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path}`))
    .filter((path) => /\.(c|h|ts|tsx|html)$/.test(path))) {
    const source = readFileSync(file, "utf8");
    for (const [, key] of source.matchAll(/["'`]([a-z][a-z-]*(?:\.[\w-]+)+)(?=["'`])/g)) {
      const isFileName = /\.(h|c|ts|js|css|html|json|txt|wasm|svg|png|webmanifest)$/.test(key);
      if (english.messages.has(key) || (families.has(key.split(".")[0]) && !isFileName)) {
        places.set(key, file);
      }
    }
  }
  return places;
}

test("every message is used", () => {
  const used = quotedKeys();
  expect([...english.messages.keys()].filter((key) => !used.has(key))).toEqual([]);
});

test("every key in the sources has its message", () => {
  expect([...quotedKeys()].filter(([key]) => !english.messages.has(key))).toEqual([]);
});

const header = (rule) =>
  `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: ${rule}\\n"\n\n`;
const TWO_FORMS = header("nplurals=2; plural=(n != 1);");
const HELLO = 'msgid "hello"\nmsgstr "Hello, {who}"\n\n';
const DISCS = 'msgid "discs"\nmsgid_plural "discs"\nmsgstr[0] "{n} disc"\nmsgstr[1] "{n} discs"\n';
const GOOD = TWO_FORMS + HELLO + DISCS;

const check = (source) => checkAgainst(parseCatalog("en", GOOD), parseCatalog("xx", source));

test("a whole catalogue passes, with a particle or with CRLF", () => {
  expect(() => check(GOOD.replace("{who}", "{who:이/가}"))).not.toThrow();
  expect(() => check(GOOD.replaceAll("\n", "\r\n"))).not.toThrow();
});

for (const [fault, source, message] of [
  ["a missing message", TWO_FORMS + DISCS, 'po/xx.po: "hello" is missing'],
  ["an extra message", `${GOOD}\nmsgid "bye"\nmsgstr "Bye"\n`, '"bye" is not in po/en.po'],
  ["an empty message", GOOD.replace("Hello, {who}", ""), '"hello" is not fully translated'],
  ["a wrong placeholder", GOOD.replace("{who}", "{name}"), "must have the placeholders {who}"],
  ["too few plural forms", GOOD.replace("nplurals=2", "nplurals=3"), /discs|plural/],
  ["no plural forms", `${TWO_FORMS}${HELLO}msgid "discs"\nmsgstr "{n}"\n`, "must have plural"],
  ["a message given twice", `${GOOD}\n${HELLO}`, "hello"],
  ["no plural rule", header("") + HELLO, "Plural-Forms"],
  ["code in the plural rule", header("nplurals=1; plural=f();") + HELLO, "Plural-Forms"],
  ["text that is no entry", `${GOOD}\nhello there\n`, /hello|pars/i],
]) {
  test(`a catalogue with ${fault} is refused`, () => {
    expect(() => check(source)).toThrow(message);
  });
}

test("the catalogue of a region goes by the tag that browsers use", () => {
  expect(parseCatalog("pt_BR", GOOD).language).toBe("pt-BR");
});
