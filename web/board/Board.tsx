// The board in play: an ARIA grid with one tab stop.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a board
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reply, send, squareName } from "../core/game.ts";
import { sayIn } from "../core/words.ts";
import { handleKey } from "./keys.ts";
import { settle } from "./motion.ts";
import { colorAt, EIGHT, Frame } from "./parts.tsx";
import { refusal } from "./refused.ts";
import { Square } from "./Square.tsx";
import { listenForTaps } from "./taps.ts";
import { useMotion } from "./useMotion.ts";

const D4 = 27;

export function Board(): JSX.Element {
  const { board, seats } = reply.value.view;
  const { language } = seats[0];
  const grid = useRef<HTMLDivElement>(null);
  const tabStop = useSignal(D4);
  const pointed = useSignal(-1);
  const previewed = board.previews && board.legal.find(({ square }) => square === pointed.value);

  useMotion(grid, reply.value);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const handlers = {
      tap(square: number): void {
        send(`play ${squareName(square)}`);
      },
      point(square: number): void {
        pointed.value = square;
      },
    };
    if (grid.current) listenForTaps(grid.current, handlers, listening.signal);
    return () => listening.abort();
  }, []);

  const cells = (): HTMLElement[] => [
    ...(grid.current?.querySelectorAll<HTMLElement>("[data-square]") ?? []),
  ];

  // The tab stop catches up with the focus at a key or on leaving. Moving it at each tap would
  // force a layout before the move is painted.
  function stopAt({ target }: Event): number {
    tabStop.value = Math.max(cells().indexOf(target as HTMLElement), 0);
    return tabStop.peek();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = handleKey(event, reply.peek().view.board, stopAt(event));
    if (target === undefined) return;
    event.preventDefault();
    tabStop.value = pointed.value = target;
    cells()[target]?.focus();
  }

  function onFocusOut(event: FocusEvent): void {
    if (grid.current?.contains(event.relatedTarget as Node | null)) return;
    stopAt(event);
    pointed.value = -1;
  }

  function cell(square: number): JSX.Element {
    const isLegal = board.legal.some((move) => move.square === square);
    const isPreviewed = previewed && (square === pointed.value || previewed.flips.includes(square));
    return (
      <Square
        key={square}
        square={square}
        language={language}
        color={colorAt(board.discs, square)}
        isLegal={isLegal}
        hasDot={isLegal && board.dots}
        isLast={square === board.last}
        isHinted={square === board.hint}
        wasFlipped={board.flipped.includes(square)}
        preview={isPreviewed ? board.turn : null}
        isTabStop={square === tabStop.value}
        refusal={square === refusal.value.square ? refusal.value.count : 0}
      />
    );
  }

  return (
    <div class="board-slot" lang={language}>
      <Frame coordinates>
        <div
          ref={grid}
          class="felt live"
          role="grid"
          aria-label={sayIn(language)("board.label")}
          aria-describedby="board-keys"
          data-turn={board.turn}
          onKeyDown={onKeyDown}
          onAnimationEnd={({ target }) => settle(target)}
          onFocusOut={onFocusOut}
        >
          {EIGHT.map((row) => (
            <div key={row} class="row" role="row">
              {EIGHT.map((column) => cell(row * 8 + column))}
            </div>
          ))}
        </div>
      </Frame>
      <p id="board-keys" hidden>
        {sayIn(language)("board.keys")}
      </p>
    </div>
  );
}
