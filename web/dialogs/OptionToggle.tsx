import type { JSX } from "preact";
import { setSetting, view } from "../core/game.ts";
import type { Option } from "../core/reply.ts";
import { useSay } from "../core/words.ts";
import { Toggle } from "../ui/fields.tsx";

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
