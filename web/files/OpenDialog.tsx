// Open a game: from a paste, the file picker or a drop.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../core/game.ts";
import { Language, useSay } from "../core/words.ts";
import { incoming } from "../shell/incoming.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Failed } from "./Failed.tsx";
import { FileButton } from "./FileButton.tsx";
import { FoundList, Verdict } from "./Found.tsx";
import { visit } from "./GameFace.tsx";
import { forget, isList, read, reading, type Source, translate } from "./reading.ts";
import { loadFormats } from "./useFormats.ts";
import "./open.css";

/** A text box with more in it than this stalls the page, and nobody would edit it there. */
const MOST_SHOWN = 20_000;

function Outcome(): JSX.Element {
  const say = useSay();
  const shown = reading.value;
  const region = useRef<HTMLDivElement>(null);
  const entry = shown?.state === "read" ? shown.items[0]?.entry : undefined;
  const game = entry?.game;
  useEffect(() => region.current?.scrollIntoView({ block: "nearest" }), [shown]);
  return (
    <div ref={region} class="stack said" role="alert">
      {shown?.state === "busy" && <p class="soft">{say("open.reading")}</p>}
      {shown?.state === "failed" && <Failed why={shown.key} />}
      {entry && <Verdict entry={entry} file={entry.file} onOpen={visit} />}
      {game && <Button label={say("open.as-read")} onClick={() => visit(game)} />}
    </div>
  );
}

function Form(props: { text: Signal<string>; onSource(source: Source): void }): JSX.Element {
  const { text, onSource } = props;
  const say = useSay();
  const id = useId();
  const isBlank = text.value.trim() === "";
  return (
    <div class="stack">
      <label for={id} class="open-label">
        {say("open.paste")}
      </label>
      <textarea
        id={id}
        class="input open-text"
        rows={3}
        placeholder="f5 d6 c3 d3 c4"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
          forget();
        }}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          if (pasted.length <= MOST_SHOWN) return;
          event.preventDefault();
          onSource(pasted);
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === "Enter" && (ctrlKey || metaKey) && !isBlank) onSource(text.value);
        }}
      />
      <Button
        kind="primary"
        label={say("open.open")}
        disabled={isBlank}
        onClick={() => onSource(text.value)}
      />
      <Outcome />
      <div class="open-files">
        <FileButton icon="folder" label={say("open.choose")} onFiles={onSource} />
        <p class="hint">{say("open.drop")}</p>
      </div>
      {view.value.canContinue && <p class="hint open-promise">{say("open.own-game-stays")}</p>}
    </div>
  );
}

export default function OpenDialog(): JSX.Element {
  const say = useSay();
  const language = useContext(Language);
  const text = useSignal("");
  const content = useRef<HTMLDivElement>(null);
  const shown = reading.value;
  const showsList = isList(shown);
  const showedList = useRef(showsList);

  function take(source: Source): void {
    text.value = typeof source === "string" && source.length <= MOST_SHOWN ? source : "";
    void read(source, language);
  }

  const arrived = incoming.value;
  useLayoutEffect(() => {
    if (arrived === null) return;
    incoming.value = null;
    take(arrived);
  }, [arrived]);

  useEffect(() => {
    // Fetched while the player finds their game; a failure is told when it is needed.
    loadFormats(language).catch(() => {});
    void translate(language);
  }, [language]);

  useLayoutEffect(() => () => isList(reading.peek()) || forget(), []);

  // The form and the list replace each other, and with them whatever had the focus.
  useLayoutEffect(() => {
    if (showedList.current === showsList) return;
    showedList.current = showsList;
    content.current?.querySelector<HTMLElement>(".found-count, .button-primary")?.focus();
  }, [showsList]);

  return (
    <Dialog title={say("menu.open")} size={showsList ? "page" : "card"} class="open-dialog">
      <div ref={content}>
        {showsList ? <FoundList {...shown} onFiles={take} /> : <Form text={text} onSource={take} />}
      </div>
    </Dialog>
  );
}
