import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Disc } from "../board/Disc.tsx";
import { setSetting, view } from "../core/game.ts";
import type { Option, Player } from "../core/reply.ts";
import { type Say, useSay } from "../core/words.ts";
import { sideName } from "../play/Card.tsx";
import { chooseLanguage } from "../shell/language.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segments, Select, Toggle } from "../ui/fields.tsx";

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 45, 60];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

/** Each choice with its label; a stored value that is not among them is offered too. */
function durations(say: Say, choices: number[], current: number): [number, string][] {
  return [...new Set([...choices, current])].map((seconds) => {
    if (seconds === 0) return [0, say("options.none")];
    const inMinutes = seconds % 60 === 0;
    const n = inMinutes ? seconds / 60 : seconds;
    return [seconds, say(inMinutes ? "options.minutes" : "options.seconds", { n })];
  });
}

export function OptionToggle(props: { option: Option; label: string; hint?: string }): JSX.Element {
  const say = useSay();
  return (
    <Toggle
      label={say(props.label)}
      hint={props.hint && say(props.hint)}
      value={view.value.settings[props.option] === 1}
      onChange={(value) => setSetting(props.option, value)}
    />
  );
}

export function FeelToggles(): JSX.Element {
  return (
    <>
      <OptionToggle option="sound" label="options.sound" />
      {"vibrate" in navigator && <OptionToggle option="vibration" label="options.vibration" />}
    </>
  );
}

function NameField({ player }: { player: Player }): JSX.Element {
  const say = useSay();
  const id = useId();
  // The core tidies spaces away, so the field keeps what was typed rather than what was stored.
  const typed = useSignal(view.peek().settings[`name-${player}`]);
  const error = useSignal("");
  return (
    <>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        aria-label={say("options.name")}
        aria-invalid={error.value !== ""}
        aria-describedby={id}
        placeholder={say("options.name")}
        value={typed.value}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          error.value = setSetting(`name-${player}`, value).problem?.text ?? "";
        }}
      />
      <p id={id} class="error" role="alert">
        {error.value}
      </p>
    </>
  );
}

function PlayerOptions({ player }: { player: Player }): JSX.Element {
  const say = useSay();
  const { settings, language } = view.value;
  const color = settings["black-player"] === player ? "black" : "white";
  const seconds = settings[`seconds-${player}`];
  return (
    <fieldset class="player-options">
      <legend>
        <Disc color={color} class="badge" /> {sideName(say, color)}{" "}
        <span class="soft">{say("player.numbered", { number: player + 1 })}</span>
      </legend>
      <NameField player={player} />
      {settings["face-to-face"] === 1 && (
        <Select
          label={say("button.language")}
          value={settings[`language-${player}`] || language}
          choices={Object.entries(LANGUAGES)}
          onChange={(code) => chooseLanguage(code, player)}
        />
      )}
      <Select
        label={say("options.time")}
        value={seconds}
        choices={durations(
          say,
          MINUTES.map((minutes) => minutes * 60),
          seconds,
        )}
        onChange={(value) => setSetting(`seconds-${player}`, value)}
      />
      <OptionToggle option={`dots-${player}`} label="options.dots" />
      <OptionToggle option={`previews-${player}`} label="options.previews" />
      <OptionToggle option={`hints-${player}`} label="options.hints" hint="options.hints-hint" />
    </fieldset>
  );
}

function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="options-section">
      <h3>{useSay()(props.title)}</h3>
      {props.children}
    </section>
  );
}

export function OptionsDialog(): JSX.Element {
  const say = useSay();
  const { settings, canContinue } = view.value;
  const themes = ["options.theme-auto", "options.theme-light", "options.theme-dark"];
  return (
    <Dialog title={say("options.title")} size="page">
      {canContinue && <p class="hint options-note">{say("options.next-game")}</p>}
      <Section title="options.players">
        <OptionToggle
          option="face-to-face"
          label="options.face-to-face"
          hint="options.face-to-face-hint"
        />
        <div class="players-options">
          <PlayerOptions player={0} />
          <PlayerOptions player={1} />
        </div>
        <Button
          icon="swap"
          label={say("options.swap-colors")}
          onClick={() => setSetting("black-player", 1 - settings["black-player"])}
        />
        <OptionToggle option="alternate" label="options.alternate" hint="options.alternate-hint" />
        {settings["seconds-0"] + settings["seconds-1"] > 0 && (
          <Select
            label={say("options.increment")}
            value={settings.increment}
            choices={durations(say, INCREMENTS, settings.increment)}
            onChange={(value) => setSetting("increment", value)}
          />
        )}
      </Section>
      <Section title="options.fair">
        <Segments
          label={say("options.corners")}
          value={settings.corners}
          choices={[0, 1, 2, 3, 4].map((n) => [n, n ? String(n) : say("options.none")])}
          onChange={(value) => setSetting("corners", value)}
        >
          <p class="hint">{say("options.corners-hint")}</p>
        </Segments>
        <OptionToggle option="offers" label="options.offers" hint="options.offers-hint" />
      </Section>
      <Section title="options.learning">
        <OptionToggle option="undo" label="options.undo" />
        <OptionToggle option="study" label="options.study" hint="options.study-hint" />
        <OptionToggle
          option="random-opening"
          label="options.random-opening"
          hint="options.random-opening-hint"
        />
      </Section>
      <Section title="options.look">
        <Segments
          label={say("options.theme")}
          value={settings.theme}
          choices={themes.map((key, value) => [value, say(key)])}
          onChange={(value) => setSetting("theme", value)}
        />
        <OptionToggle option="contrast" label="options.contrast" />
        <FeelToggles />
      </Section>
    </Dialog>
  );
}
