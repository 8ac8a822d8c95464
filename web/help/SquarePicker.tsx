// A small copy of the board on which to pick a square: an ARIA grid with one tab stop.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a board
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { stepTo } from "../board/keys.ts";
import { colorAt, Disc, EIGHT, Frame } from "../board/parts.tsx";
import { lastRefusedSquare } from "../board/refused.ts";
import { squareName, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { Button } from "../ui/Button.tsx";

const D4 = 27;

export function SquarePicker({ onPick }: { onPick(square: number): void }): JSX.Element {
  const say = useSay();
  const { board } = view.value;
  const refused = lastRefusedSquare();
  const element = useRef<HTMLDivElement>(null);
  const tabStop = useSignal(refused < 0 ? D4 : refused);
  const promptId = useId();

  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>("button, [tabindex='0']")?.focus();
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function onKeyDown(event: KeyboardEvent, square: number): void {
    const target = stepTo(event.key, square);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target !== undefined) {
      tabStop.value = target;
      element.current?.querySelectorAll<HTMLElement>(".square")[target]?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onPick(square);
    event.preventDefault();
  }

  function cell(square: number): JSX.Element {
    const color = colorAt(board.discs, square);
    const hasDot = board.dots && board.legal.some((move) => move.square === square);
    const empty = hasDot ? "square.legal" : "square.empty";
    const label = color ? { black: "square.black", white: "square.white" }[color] : empty;
    return (
      <div
        key={square}
        role="gridcell"
        class={["square", color && "taken", hasDot && "dot"].filter(Boolean).join(" ")}
        tabIndex={square === tabStop.value ? 0 : -1}
        aria-label={say(label, { square: squareName(square) })}
        onClick={() => onPick(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
      >
        {color && <Disc color={color} />}
      </div>
    );
  }

  return (
    <div ref={element} class="chat-picker">
      <div class="chat-picker-words">
        <p id={promptId}>{say("chat.game.which")}</p>
        {refused >= 0 && (
          <Button
            kind="primary"
            label={say("chat.game.refused", { square: squareName(refused) })}
            onClick={() => onPick(refused)}
          />
        )}
      </div>
      <Frame coordinates>
        <div class="felt live" role="grid" aria-labelledby={promptId} data-turn={board.turn}>
          {EIGHT.map((row) => (
            <div key={row} class="row" role="row">
              {EIGHT.map((column) => cell(row * 8 + column))}
            </div>
          ))}
        </div>
      </Frame>
    </div>
  );
}
