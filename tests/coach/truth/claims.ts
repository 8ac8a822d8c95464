// Reads a text as a player would, and checks each thing that it states.
import { deepEqual, ok } from "node:assert/strict";
import { LANGUAGES, matcherOf } from "./sentences.ts";

/**
 * `claims` maps the key of a message to a function that is given the context and the blanks, and
 * says whether it is true. The reader takes a text in every language, and throws at a statement that
 * is false or unknown, or whose blanks differ between the languages. A context has the `cast`, the
 * `place`, and perhaps blanks that it `expects`.
 */
export function readerOf(claims) {
  const keys = Object.keys(claims);
  const unseen = new Set(keys);

  function isTrue(key, context, blanks) {
    const fits = ([name, value]) => (blanks[name] ?? value) === value;
    return Object.entries(context.expects ?? {}).every(fits) && claims[key](context, blanks);
  }

  /** Returns the keys of the sentences. */
  function read(texts, context) {
    const [english, ...others] = LANGUAGES.map((language) => matcherOf(language, context.cast));
    const rests = [...texts];
    const found = [];
    while (rests[0] !== "") {
      const readings = keys.map((key) => [key, english(key, rests[0])]).filter(([, is]) => is);
      ok(readings.length > 0, `Nothing checks "${rests[0]}"`);
      const [key, sentence] = readings.find(([key, is]) => isTrue(key, context, is.blanks)) ?? [];
      ok(key, `"${readings[0][1].said}" is false in ${context.place}`);
      const sentences = [sentence, ...others.map((match, at) => match(key, rests[at + 1]))];
      for (const [at, each] of sentences.entries()) {
        // English says "the marked disc" for a count of 1.
        deepEqual(
          { n: 1, ...each?.blanks },
          { n: 1, ...sentence.blanks },
          `"${rests[at]}" in ${context.place}`,
        );
        const goesOn = key.startsWith("story.");
        ok(
          each && (goesOn || !/^\p{Ll}{2}/u.test(each.said)),
          `"${rests[at]}" does not begin ${key}`,
        );
        rests[at] = rests[at].slice(each.said.length);
      }
      unseen.delete(key);
      found.push(key);
    }
    deepEqual(rests, ["", "", ""], context.place);
    return found;
  }
  return { read, unseen };
}

const sorted = (squares) => [...new Set(squares)].sort((left, right) => left - right).join();
export const same = (left, right) => sorted(left) === sorted(right);

export const marked = ({ marks }, kind) => marks.find((mark) => mark.kind === kind)?.squares ?? [];

/** Whether the board has just those marks, given as squares by kind. */
export const shows = (picture, marks = {}) =>
  picture.marks.every(({ kind }) => kind in marks) &&
  Object.entries(marks).every(([kind, squares]) => same(marked(picture, kind), squares));
