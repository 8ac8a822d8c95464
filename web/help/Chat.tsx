// A conversation of ready-made answers, and of the coach's answers about the game on the board.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../core/words.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ChatChoices } from "./ChatChoices.tsx";
import { CoachAnswer } from "./CoachAnswer.tsx";
import { clearConversation, type Inquiry, useAsked } from "./conversation.ts";
import { GLYPHS } from "./glyphs.ts";
import { type Glyph, Passage } from "./parts.tsx";
import type { Question } from "./questions.ts";
import "./chat.css";

function Answer(props: { icon: Glyph; children: ComponentChildren }): JSX.Element {
  return (
    <div class="chat-answer">
      <span class="help-badge" aria-hidden="true">
        <Icon name={props.icon} />
      </span>
      <div class="chat-bubble">{props.children}</div>
    </div>
  );
}

function Exchange({ question }: { question: Question | Inquiry }): JSX.Element {
  const say = useSay();
  const element = useRef<HTMLDivElement>(null);
  const isFixed = "answer" in question;
  return (
    <div ref={element} class="chat-exchange" tabIndex={-1}>
      <p class="chat-bubble chat-question">
        <span class="unseen">{say("chat.asked")} </span>
        {say(question.ask, isFixed ? {} : { square: question.square })}
      </p>
      {isFixed ? (
        <Answer icon={GLYPHS.book}>
          <span class="unseen">{say("chat.answered")} </span>
          <Passage text={question.answer} figure={question.figure} />
        </Answer>
      ) : (
        <Answer icon="computer">
          <span class="unseen">{say("chat.game.answered")} </span>
          <CoachAnswer inquiry={question} onRetry={() => element.current?.focus()} />
        </Answer>
      )}
    </div>
  );
}

/** With `isAboutGame` it has only the questions for the coach. */
export function Dialogue({ isAboutGame }: { isAboutGame: boolean }): JSX.Element {
  const say = useSay();
  const log = useRef<HTMLDivElement>(null);
  const questions = useAsked().filter((question) => !isAboutGame || "topic" in question);
  const count = questions.length;
  const countOnOpening = useRef<number | null>(count);

  // A new answer takes the focus: that reads it aloud, and leaves the choices one Tab away.
  useLayoutEffect(() => {
    const latest = log.current?.lastElementChild as HTMLElement;
    if (countOnOpening.current === null) latest.focus({ preventScroll: true });
    if (count > 0) latest.scrollIntoView({ block: "start" });
    countOnOpening.current = null;
  }, [count]);

  return (
    <>
      <div ref={log} class="chat" role="log" aria-live="off" aria-label={say("chat.conversation")}>
        <div class="chat-exchange" tabIndex={-1}>
          <Answer icon={GLYPHS.book}>
            {say(isAboutGame ? "chat.game.greeting" : "chat.greeting")}
          </Answer>
        </div>
        {questions.map((question, at) => (
          <Exchange key={`${at} ${question.ask}`} question={question} />
        ))}
      </div>
      <ChatChoices isAboutGame={isAboutGame} />
      {count > 0 && (
        <Button
          kind="quiet"
          class="help-end"
          label={say("chat.clear")}
          onClick={clearConversation}
        />
      )}
    </>
  );
}

export function Chat(): JSX.Element {
  return <Dialogue isAboutGame={false} />;
}
