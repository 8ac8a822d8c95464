// Every move of the line, those taken back included. Choosing one shows the board after it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Disc } from "../board/Disc.tsx";
import { send, squareName, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { sideName } from "./Card.tsx";
import "./move-list.css";

export function MoveList(): JSX.Element {
  const say = useSay();
  const { moves, cursor, present, canLook } = view.value.line;
  const current = Math.min(cursor, moves.length);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);

  if (moves.length === 0) return <p class="soft">{say("speech.no-move-yet")}</p>;
  return (
    <ol ref={list} class="move-list">
      {moves.map(({ square, color }, index) => (
        <li key={square}>
          <button
            type="button"
            class={index < present ? undefined : "ahead"}
            aria-current={index + 1 === current ? "step" : undefined}
            aria-disabled={!canLook || undefined}
            onClick={() => send(`look ${index + 1}`)}
          >
            <small>{index + 1}</small> <Disc color={color} class="badge" /> {squareName(square)}
            <span class="unseen"> {sideName(say, color)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
