// The review in hand, which the overview and the chosen move both show.
import { batch, signal } from "@preact/signals";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Review } from "../coach/answers.ts";
import { consult, Unanswerable } from "../coach/consult.ts";
import { app } from "../core/assets.ts";
import { Language } from "../core/words.ts";
import { type DialogPlace, dialogs } from "../shell/navigation.ts";
import { seatAt } from "../ui/seat.tsx";
import type { Choice } from "./MoveBoard.tsx";
import { betweenPresses } from "./press.ts";

/** How far the reader has gone down which line. It keeps that line, though the review may sharpen. */
interface Walk {
  choice: Choice;
  count: number;
  /** It goes on by itself as far as this. */
  until?: number;
}

export const reviewedSave = signal("");
/** The move that the reader has chosen, if any. */
export const viewpoint = signal<{ ply: number; walk?: Walk } | null>(null);
/** The key of the message that says why there is no whole review. */
export const failure = signal<"review.cannot-load" | "review.cannot-review" | null>(null);
/** By language. */
const reviews = signal<Record<string, Review>>({});

export function lookAt(ply: number): void {
  viewpoint.value = { ply };
}

export function shownPly({ turning }: Review): number {
  return viewpoint.value?.ply ?? turning ?? 1;
}

export function reviewedPlace(): DialogPlace | undefined {
  return dialogs.peek().find(({ name }) => name === "review");
}

/** Just after a change of language it is still in the old one. */
export function useReview(): Review | undefined {
  const language = useContext(Language);
  return reviews.value[language] ?? Object.values(reviews.value)[0];
}

/** Keeps the coach at work for as long as the caller is on the screen. Returns a way to try again. */
export function useCoach(): () => void {
  const [tries, setTries] = useState(0);
  // Both readers' at once, so that turning the screen around takes no time.
  const languages = [...new Set([0, 1].map((seat) => seatAt(seat).language))].sort();

  useLayoutEffect(() => {
    reviewedSave.value = reviewedPlace()?.save ?? app.wholeSave();
    return () => {
      batch(() => {
        reviews.value = {};
        failure.value = null;
        viewpoint.value = null;
      });
    };
  }, []);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const show = betweenPresses((answers: Record<string, Review>) => {
      reviews.value = answers;
    }, leaving.signal);
    failure.value = null;
    consult("review", reviewedSave.peek(), languages, leaving.signal, show).then(show, (error) => {
      if (leaving.signal.aborted) return;
      failure.value = error instanceof Unanswerable ? "review.cannot-review" : "review.cannot-load";
    });
    return () => leaving.abort();
  }, [languages.join(), tries]);

  return () => setTries(tries + 1);
}
