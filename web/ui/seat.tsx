// Which of the two people a part of the screen belongs to.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { Across } from "../board/Board.tsx";
import { view } from "../core/game.ts";
import type { Seat } from "../core/reply.ts";
import { Language } from "../core/words.ts";
import { onBoard } from "../shell/navigation.ts";

const SeatNumber = createContext(0);

/** `number` is 1 for the far seat, and 0 for the near one or the one that both share. */
export function useSeat(): Seat & { number: number } {
  return seatAt(useContext(SeatNumber));
}

export function seatAt(number: number): Seat & { number: number } {
  const { seats, language } = view.value;
  // Away from the board nobody has sat down yet, so there is one seat, in the common language.
  if (!onBoard.value) return { ...seats[0], language, color: null, number: 0 };
  const seat = seats[number];
  return seat ? { ...seat, number } : { ...seats[0], number: 0 };
}

/** Gives its children that seat, its language and its view of the board. */
export function Seated(props: { seat: number; children: ComponentChildren }): JSX.Element {
  const { number, language } = seatAt(props.seat);
  return (
    <SeatNumber.Provider value={number}>
      <Language.Provider value={language}>
        <Across.Provider value={number === 1}>{props.children}</Across.Provider>
      </Language.Provider>
    </SeatNumber.Provider>
  );
}
