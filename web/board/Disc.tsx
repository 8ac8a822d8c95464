// A disc away from the board, 1em across. Browsers that force a dark theme recolour backgrounds
// and gradients but leave flat SVG fills, so its shading is a flat circle behind a mask.
import type { JSX } from "preact";
import type { Color } from "./scene.ts";
import "./disc.css";

const CIRCLE = { cx: "50%", cy: "50%", r: "50%" };

export function Disc({ color, class: extra = "" }: { color: Color; class?: string }): JSX.Element {
  return (
    <span class={`stone ${color} ${extra}`}>
      <svg aria-hidden="true">
        <circle {...CIRCLE} />
      </svg>
      <svg aria-hidden="true">
        <circle {...CIRCLE} />
      </svg>
    </span>
  );
}
