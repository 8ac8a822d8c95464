// Shows the game on the board, and sends the board's taps to the game.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { send, squareName, view } from "../core/game.ts";
import { sayIn } from "../core/words.ts";
import { handleKey } from "./keys.ts";
import { refusal } from "./refused.ts";

export function BoardInPlay(): JSX.Element {
  const { board, seats } = view.value;
  const { language } = seats[0];
  const say = sayIn(language);
  const pointed = useSignal(-1);
  const legal = board.legal.map(({ square }) => square);
  const previewed = board.previews && board.legal.find(({ square }) => square === pointed.value);
  return (
    <div class="board-slot" lang={language}>
      <Board
        discs={board.discs}
        turn={board.turn}
        dots={board.dots ? legal : []}
        last={board.last}
        flipped={board.flipped}
        preview={previewed ? [previewed.square, ...previewed.flips] : []}
        coordinates
        label={say("board.label")}
        input={{
          say,
          legal,
          hint: board.hint,
          refusal: refusal.value,
          describedBy: "board-keys",
          onTap: (square) => send(`play ${squareName(square)}`),
          onKey: (event, square) => handleKey(event, legal, square),
          onPoint(square) {
            pointed.value = square;
          },
        }}
      />
      <p id="board-keys" hidden>
        {say("board.keys")}
      </p>
    </div>
  );
}
