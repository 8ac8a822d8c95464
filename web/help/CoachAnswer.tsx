// The coach's answer to a question about the game, over the board that it speaks of.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Remark } from "../coach/answers.ts";
import { consult, Unanswerable } from "../coach/consult.ts";
import { squareName } from "../core/game.ts";
import { Language, useSay } from "../core/words.ts";
import { loadFailureKey } from "../shell/update.ts";
import { RetryButton } from "../ui/RetryButton.tsx";
import type { Inquiry } from "./conversation.ts";
import { MarkedBoard } from "./Figure.tsx";
import type { Drawing } from "./scene.ts";

/** Resolves to the key of what went wrong, or to "". */
async function fetchRemark(inquiry: Inquiry, language: string, stop: AbortSignal): Promise<string> {
  const { topic, square, save, remarks } = inquiry;
  try {
    const question = topic === "why" ? (`why ${square}` as const) : topic;
    const answers = await consult(question, save, [language], stop);
    remarks.value = { ...remarks.peek(), ...answers };
    return "";
  } catch (error) {
    return error instanceof Unanswerable ? "chat.game.no-answer" : "chat.game.cannot-load";
  }
}

/** The remark's board, with as much of the board in play as helps to read that answer. */
function drawingOf({ topic, square, board }: Inquiry, remark: Remark | undefined): Drawing {
  const discs = remark?.discs ?? board.discs;
  const letters = [...discs];
  // In practice, the answer about the last move shows the board before the computer's reply.
  if (discs === board.discs && board.last >= 0 && topic !== "safe" && topic !== "why") {
    letters[board.last] = discs[board.last] === "X" ? "B" : "W";
  }
  if (topic === "look" && board.dots) for (const move of board.legal) letters[move.square] = "*";
  // The circle and the yellow square need no second mark.
  const marks = remark?.marks
    .filter((at) => topic !== "last" || letters[at] === discs[at])
    .map(squareName)
    .filter((name) => name !== square);
  return {
    picture: letters.join(""),
    turn: board.turn ?? undefined,
    coordinates: true,
    circle: square,
    [topic === "safe" ? "ticks" : "boxes"]: marks,
  };
}

interface CoachAnswerProps {
  inquiry: Inquiry;
  /** Called before a button of the answer goes away, to take the focus from it. */
  onRetry(): void;
}

export function CoachAnswer({ inquiry, onRetry }: CoachAnswerProps): JSX.Element {
  const say = useSay();
  const language = useContext(Language);
  const fault = useSignal("");
  const remark = inquiry.remarks.value[language];
  const isWaiting = !remark && !fault.value;

  useEffect(() => {
    if (!isWaiting) return undefined;
    const leaving = new AbortController();
    void fetchRemark(inquiry, language, leaving.signal).then((key) => {
      if (!leaving.signal.aborted) fault.value = key;
    });
    return () => leaving.abort();
  }, [inquiry, language, isWaiting]);

  function retry(): void {
    onRetry();
    fault.value = "";
  }

  const cannotLoad = fault.value === "chat.game.cannot-load";
  const faultKey = cannotLoad ? loadFailureKey(fault.value) : fault.value;
  const text = remark?.text ?? say(faultKey || "chat.game.waiting");
  const caption = inquiry.played > 0 ? "chat.game.asked-after" : "chat.game.asked-at-start";
  return (
    <div class={isWaiting ? "help-passage chat-waiting" : "help-passage"}>
      <div class="help-prose" aria-live="polite" aria-atomic="true">
        {text.split("\n").map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {(remark || isWaiting) && (
        <div class="help-figure">
          <MarkedBoard
            scene={drawingOf(inquiry, remark)}
            caption={say(caption, { n: inquiry.played })}
          />
        </div>
      )}
      {!remark && cannotLoad && (
        <RetryButton class="chat-retry" label={say("chat.game.retry")} onClick={retry} />
      )}
    </div>
  );
}
