// Form controls, each with its label.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Toggle(props: FieldProps<boolean> & { hint?: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <div class="field-text">
        <label for={id}>{props.label}</label>
        {props.hint && <small id={`${id}-hint`}>{props.hint}</small>}
      </div>
      <input
        id={id}
        class="toggle"
        type="checkbox"
        aria-describedby={props.hint && `${id}-hint`}
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </div>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  choices: [Value, string][];
}

export function Select<Value extends string | number>(
  props: ChoiceProps<Value> & { isLabelUnseen?: boolean },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class={props.isLabelUnseen ? "unseen" : "field-text"} for={id}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
        onChange={({ currentTarget }) => {
          const choice = props.choices[currentTarget.selectedIndex];
          if (choice) props.onChange(choice[0]);
        }}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in view. */
export function Segments<Value extends string | number>(
  props: ChoiceProps<Value> & { children?: ComponentChildren },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments-field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.choices.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.children}
    </fieldset>
  );
}
