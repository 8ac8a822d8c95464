// The help: six sections, one shown at a time.
import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSay } from "../core/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { About, Questions, Rules, Tips } from "./articles.tsx";
import { Chat } from "./Chat.tsx";
import { GLYPHS } from "./glyphs.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import type { Glyph } from "./parts.tsx";
import "./help.css";

const SECTIONS: { name: string; icon: Glyph; Content: ComponentType }[] = [
  { name: "help.about", icon: GLYPHS.info, Content: About },
  { name: "help.play", icon: "play", Content: HowToPlay },
  { name: "help.rules", icon: GLYPHS.book, Content: Rules },
  { name: "help.tips", icon: GLYPHS.bulb, Content: Tips },
  { name: "help.questions", icon: "help", Content: Questions },
  { name: "help.chat", icon: GLYPHS.bubble, Content: Chat },
];

/** Outlives the dialog, so that a look at the board does not lose the reader's section. */
const current = signal(0);

export default function HelpDialog(): JSX.Element {
  const say = useSay();
  const page = useRef<HTMLElement>(null);
  const section = SECTIONS[current.value];
  const isChat = section?.Content === Chat;

  function show(at: number): void {
    current.value = at;
    // With enlarged text the six buttons can fill the screen, so go to the page, not to the top.
    page.current?.scrollIntoView({ block: "start" });
  }

  function readOn(): void {
    page.current?.focus({ preventScroll: true });
    show(current.value + 1);
  }

  return (
    <Dialog title={say("button.help")} size="page" class="help">
      <nav class="help-sections" aria-label={say("help.sections")}>
        {SECTIONS.map(({ name, icon }, at) => (
          <Button
            key={name}
            kind="quiet"
            icon={icon}
            label={say(name)}
            pressed={at === current.value}
            onClick={() => show(at)}
          />
        ))}
      </nav>
      {section && (
        <section ref={page} class="help-page" tabIndex={-1} aria-label={say(section.name)}>
          {/* A browser may translate an article, which is replaced whole and never edited. */}
          <div key={isChat || say(section.name)} class="help-article" translate={!isChat}>
            <section.Content />
          </div>
          {!isChat && (
            <Button
              class="help-end help-next"
              icon="forward"
              label={say("help.next")}
              onClick={readOn}
            />
          )}
        </section>
      )}
    </Dialog>
  );
}
