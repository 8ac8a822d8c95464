// The chat so far. It holds questions, not words, so it follows the language.
import { type Signal, signal } from "@preact/signals";
import type { Remark } from "../coach/answers.ts";
import { app } from "../core/assets.ts";
import { squareName, view } from "../core/game.ts";
import type { BoardView, Color } from "../core/reply.ts";
import { useSeat } from "../ui/seat.tsx";
import type { BoardQuestion, Category, Question, THIS_GAME } from "./questions.ts";

/** A question for the coach, with the game as it stood when it was asked. */
export interface Inquiry {
  topic: BoardQuestion["topic"];
  ask: string;
  /** The square asked about, or empty. */
  square: string;
  /** Known only face to face. */
  asker: Color | null;
  save: string;
  board: BoardView;
  played: number;
  /** By language, as they come. */
  remarks: Signal<Record<string, Remark>>;
}

export const asked = signal<(Question | Inquiry)[]>([]);
export const category = signal<Category | typeof THIS_GAME | null>(null);

/** The coach says "you" to whoever asked, so face to face its answers stay on that player's side. */
export function useAsked(): (Question | Inquiry)[] {
  const { color } = useSeat();
  return asked.value.filter(
    (question) => !("asker" in question) || [null, color].includes(question.asker),
  );
}

export function askFixed(question: Question): void {
  asked.value = [...asked.value, question];
}

export function askCoach(
  { topic, ask }: BoardQuestion,
  asker: Color | null,
  square?: number,
): void {
  const { board, line } = view.peek();
  const inquiry: Inquiry = {
    topic,
    ask: square === undefined ? ask : "chat.game.why-square",
    square: square === undefined ? "" : squareName(square),
    asker,
    save: app.shownSave(),
    board,
    played: Math.min(line.cursor, line.moves.length),
    remarks: signal({}),
  };
  asked.value = [...asked.value, inquiry];
}

export function clearConversation(): void {
  asked.value = [];
  category.value = null;
}
