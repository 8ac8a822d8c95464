// A small copy of the board on which to pick a square.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { squareName, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { lastRefusedSquare } from "../play/refused.ts";
import { Button } from "../ui/Button.tsx";

export function SquarePicker({ onPick }: { onPick(square: number): void }): JSX.Element {
  const say = useSay();
  const { board } = view.value;
  const refused = lastRefusedSquare();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>("button, [tabindex='0']")?.focus();
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={element} class="chat-picker">
      <div class="chat-picker-words">
        <p>{say("chat.game.which")}</p>
        {refused >= 0 && (
          <Button
            kind="primary"
            label={say("chat.game.refused", { square: squareName(refused) })}
            onClick={() => onPick(refused)}
          />
        )}
      </div>
      <Board
        discs={board.discs}
        turn={board.turn}
        dots={board.dots ? board.legal.map(({ square }) => square) : []}
        coordinates
        label={say("chat.game.which")}
        input={{ say, onTap: (square) => onPick(square), start: refused < 0 ? undefined : refused }}
      />
    </div>
  );
}
