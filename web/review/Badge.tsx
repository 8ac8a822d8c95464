// The signs that mean the same on the graph, in the lists and on the board. Each has its own shape.
import type { JSX } from "preact";
import type { Grade } from "../coach/answers.ts";
import { Icon } from "../ui/Icon.tsx";

const ICONS = {
  best: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6L3.4 9.8l6-.7z",
  fine: "check",
  costly: "close",
  turning: "flag",
  hinted: "hint",
} as const;

export type Sign = keyof typeof ICONS;

export const SIGN_OF: Record<Grade, Sign> = {
  forced: "fine",
  best: "best",
  good: "fine",
  slip: "costly",
  mistake: "costly",
};

export function Badge({
  sign,
  style,
}: {
  sign: Sign;
  style?: Record<string, string>;
}): JSX.Element {
  return (
    <span class={`review-badge review-badge-${sign}`} style={style}>
      <Icon name={ICONS[sign]} />
    </span>
  );
}
