// The move list, with a board of its own since it covers the real one.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { MoveList } from "../play/MoveList.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { useSeat } from "../ui/seat.tsx";

export function MovesDialog(): JSX.Element {
  const say = useSay();
  const { count, message } = useSeat();
  const { board, line } = view.value;
  const steps: [IconName, string, number][] = [
    ["first", "moves.first", 0],
    ["back", "moves.previous", line.cursor - 1],
    ["forward", "moves.next", line.cursor + 1],
    ["last", "moves.last", line.steps],
  ];
  // Whichever way it closes, the game is where it was.
  useLayoutEffect(() => () => void (view.peek().mode === "look" && send("leave")), []);
  return (
    <Dialog title={say("moves.title")} size="page" class="moves-dialog">
      <div class="moves-board">
        <Board discs={board.discs} last={board.last} flipped={board.flipped} coordinates />
        <p role="status">
          <b>{count}</b> <span class="soft">{line.canLook ? message : say("moves.locked")}</span>
        </p>
        <div>
          {steps.map(([icon, key, step]) => (
            <Button
              key={key}
              kind="icon"
              icon={icon}
              label={say(key)}
              disabled={!line.canLook || step === line.cursor || step < 0 || step > line.steps}
              onClick={() => send(`look ${step}`)}
            />
          ))}
        </div>
      </div>
      <MoveList />
    </Dialog>
  );
}
