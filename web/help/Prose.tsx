// A message of the help as paragraphs, with the page's own labels in its placeholders.
import type { JSX } from "preact";
import { useSay } from "../core/words.ts";

const LABELS = {
  start: "button.start",
  continue: "button.continue",
  undo: "button.undo",
  "really-resign": "button.really-resign",
  again: "button.again",
  "share-result": "button.share-result",
  "copy-link": "button.copy-link",
  passed: "play.passed",
  tally: "tally.title",
  "by-link": "menu.by-link",
  moves: "moves.title",
  games: "menu.games",
  options: "options.title",
  "face-to-face": "options.face-to-face",
  fair: "options.fair",
  "allow-undo": "options.undo",
  hints: "options.hints",
  review: "button.review",
  practice: "practice.title",
  "this-game": "chat.game",
};

// Stands on both sides of a label. It has no sound, so a Korean particle still fits the label.
const MARK = "\u2063";

export function Prose({ text }: { text: string }): JSX.Element {
  const say = useSay();
  // Without arguments a message keeps its placeholders. The core takes only a few at a time.
  const wanted = say(text).match(/(?<=\{)[^:}]+/g) ?? ([] as string[]);
  const labels = Object.entries(LABELS)
    .filter(([name]) => wanted.includes(name))
    .map(([name, key]) => [name, MARK + say(key) + MARK]);
  return (
    <div class="help-prose">
      {say(text, Object.fromEntries(labels))
        .split("\n")
        .map((paragraph) => (
          <p key={paragraph}>
            {paragraph.split(MARK).map((part, at) => (at % 2 ? <b key={part}>{part}</b> : part))}
          </p>
        ))}
    </div>
  );
}
