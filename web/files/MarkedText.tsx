// The text that a game was read from, with what was used and what is in doubt marked.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../core/words.ts";
import type { MarkedPiece } from "../formats/types.ts";
import "./marked-text.css";

function Piece({ text, used, move, doubt }: MarkedPiece): JSX.Element {
  if (!used && !doubt) return <>{text}</>;
  const classes = [
    used && "marked-used",
    used && move % 2 === 0 && "marked-even",
    doubt && "marked-doubt",
    doubt && text.trim().includes("\n") && "marked-block",
  ];
  return (
    <mark class={classes.filter(Boolean).join(" ")} data-move={move || undefined}>
      {text}
    </mark>
  );
}

export function MarkedText({ pieces }: { pieces: MarkedPiece[] }): JSX.Element {
  const say = useSay();
  const id = useId();
  const box = useRef<HTMLElement>(null);

  // A long text opens at its first doubt. Only the box is scrolled, since a list has many of them.
  useLayoutEffect(() => {
    const doubt = box.current?.querySelector<HTMLElement>(".marked-doubt");
    box.current?.scrollTo(0, doubt ? doubt.offsetTop - box.current.clientHeight / 2 : 0);
  }, [pieces]);

  return (
    <div class="marked">
      <p class="marked-head hint">
        <span id={id}>{say("open.marked")}</span>
        <span class="marked-key">
          {pieces.some(({ used }) => used) && (
            <mark class="marked-used">{say("open.marked-used")}</mark>
          )}
          {pieces.some(({ doubt }) => doubt) && (
            <mark class="marked-doubt">{say("open.marked-doubt")}</mark>
          )}
        </span>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <figure ref={box} class="marked-text" aria-labelledby={id} tabIndex={0} translate={false}>
        {pieces.map((piece, at) => (
          <Piece key={at} {...piece} />
        ))}
      </figure>
    </div>
  );
}
