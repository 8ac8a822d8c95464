import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadPack, type Pack } from "../core/assets.ts";
import { view } from "../core/game.ts";
import { sayIn } from "../core/words.ts";
import { dialogs, onBoard } from "../shell/navigation.ts";
import { closeNotice, notice } from "../shell/notices.ts";
import { Button } from "./Button.tsx";
import { seatAt } from "./seat.tsx";
import "./notice.css";

type Shown = NonNullable<typeof notice.value>;

/** The language that each notice was last worded in. */
const wordedIn = new WeakMap<Shown, string>();

/** A notice outlives the screen that fetched its words, so after a change of language it does so itself. */
function useLanguage(shown: Shown, wanted: string): string | undefined {
  const [, setLoaded] = useState("");
  const key = typeof shown.words === "string" ? shown.words : "";
  const isMissing = key !== "" && sayIn(wanted)(key, shown.args) === key;
  useLayoutEffect(() => {
    if (!isMissing) return;
    const pack = (PACK_OF[key.split(".")[0] ?? ""] ?? "play") as Pack;
    loadPack(wanted, pack).then(
      () => setLoaded(wanted + pack),
      () => {},
    );
  }, [isMissing, wanted, key]);
  if (!isMissing) wordedIn.set(shown, wanted);
  return wordedIn.get(shown);
}

function Reading({ shown, number }: { shown: Shown; number: number }): JSX.Element | null {
  const seat = seatAt(number);
  const language = useLanguage(shown, seat.language);
  if (!language) return null;
  const say = sayIn(language);
  const { words, action } = shown;
  // A dialog is turned towards its reader already.
  const edge = !seat.color ? "" : number === 1 && dialogs.value.length === 0 ? "far" : "near";
  return (
    <div class={`notice ${edge}`} lang={language}>
      <p>{typeof words === "string" ? say(words, shown.args) : words(seat)}</p>
      {action && <Button label={say(action.key)} onClick={action.run} />}
      {shown.lasting && (
        <Button kind="icon" icon="close" label={say("button.close")} onClick={closeNotice} />
      )}
    </div>
  );
}

/** Nothing outside a modal dialog is seen or heard, so the top dialog holds one of its own. */
export function NoticeText(): JSX.Element {
  const shown = notice.value;
  const reader = dialogs.value.at(-1)?.seat ?? shown?.seat;
  const isForBoth = shown && reader === undefined && onBoard.value && view.value.seats.length > 1;
  return (
    <div class="notice-place" role="status">
      {shown && <Reading shown={shown} number={reader ?? 0} />}
      {isForBoth && <Reading shown={shown} number={1} />}
    </div>
  );
}
