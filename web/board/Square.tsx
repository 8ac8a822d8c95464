import { Component, type JSX } from "preact";
import { squareName } from "../core/game.ts";
import type { Color } from "../core/reply.ts";
import { sayIn } from "../core/words.ts";
import { Disc } from "./parts.tsx";

export interface SquareProps {
  square: number;
  language: string;
  color: Color | null;
  isLegal: boolean;
  hasDot: boolean;
  isLast: boolean;
  isHinted: boolean;
  wasFlipped: boolean;
  /** The colour that a previewed move would put here, or turn this disc to. */
  preview: Color | null;
  isTabStop: boolean;
  /** Not 0 while a tap here is being refused; a new number starts the blink again. */
  refusal: number;
}

function labelKey({ color, hasDot }: SquareProps): string {
  if (color) return color === "black" ? "square.black" : "square.white";
  return hasDot ? "square.legal" : "square.empty";
}

export class Square extends Component<SquareProps> {
  // A move changes a handful of the 64.
  override shouldComponentUpdate(next: SquareProps): boolean {
    return (Object.keys(next) as (keyof SquareProps)[]).some(
      (key) => next[key] !== this.props[key],
    );
  }

  override render(): JSX.Element {
    const { square, color, isLegal, hasDot, isLast, isHinted, wasFlipped, preview, refusal } =
      this.props;
    const say = sayIn(this.props.language);
    const label = say(labelKey(this.props), { square: squareName(square) });
    const note = isLast ? "square.last" : isHinted && "square.hint";
    const marks = [color && "taken", hasDot && "dot", isLast && "last", wasFlipped && "flipped"];
    return (
      // biome-ignore lint/a11y/useSemanticElements: a table's cells cannot be laid out as a board
      <div
        role="gridcell"
        class={["square", ...marks].filter(Boolean).join(" ")}
        tabIndex={this.props.isTabStop ? 0 : -1}
        aria-label={note ? say(note, { label }) : label}
        data-square={squareName(square)}
        data-disc={color ?? "empty"}
        data-legal={isLegal ? "true" : undefined}
        data-last={isLast ? "true" : undefined}
      >
        {color && <Disc color={color} />}
        {preview && <span class={`preview ${preview} ${color ? "turns" : "lands"}`} />}
        {isHinted && <span class="hint-ring" />}
        {refusal > 0 && <span key={refusal} class="refusal" />}
      </div>
    );
  }
}
