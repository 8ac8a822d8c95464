// Short word from the page itself, which never stands in the way of a move.
import { effect, signal } from "@preact/signals";
import { onReply } from "../core/game.ts";
import type { Seat } from "../core/reply.ts";
import { dialogs } from "./navigation.ts";

export interface NoticeOptions {
  /** Stays until it is closed. */
  lasting?: boolean;
  args?: Record<string, string | number>;
  /** Whom it is for, face to face; both unless given. */
  seat?: number;
  action?: { key: string; run(): void };
}

/** A key, or a sentence of the core's. Either is worded as it is drawn, for whoever is reading. */
type Words = string | ((seat: Seat) => string);

export const notice = signal<({ words: Words } & NoticeOptions) | null>(null);

const SHOWN_MS = 3500;
let timer = 0;
let covered = notice.peek();

export function showNotice(words: Words, options: NoticeOptions = {}): void {
  if (options.lasting) covered = null;
  else if (notice.peek()?.lasting) covered = notice.peek();
  notice.value = { words, ...options };
  clearTimeout(timer);
  if (!options.lasting) timer = window.setTimeout(closeNotice, SHOWN_MS);
}

/** A lasting notice that it covered comes back. */
export function closeNotice(): void {
  notice.value = covered;
  covered = null;
}

/** A dialog hides the board from the eye and from screen readers, but the clocks run on under it. */
export function tellOfClocksUnderDialogs(): void {
  const timeOut: Words = ({ forfeit, headline }) => `${forfeit}. ${headline}`;
  let wasRunning = false;
  onReply(({ events, view, speech }) => {
    if (wasRunning && dialogs.peek().length > 0) {
      if (events.includes("end")) showNotice(timeOut, { lasting: true });
      else if (events.includes("low-time")) {
        showNotice(
          (seat) => (speech.find((it) => it.language === seat.language) ?? speech[0])?.text ?? "",
        );
      }
    }
    wasRunning = view.clocks === "running";
  });
  effect(() => {
    if (dialogs.value.length === 0 && notice.value?.words === timeOut) closeNotice();
  });
}
