// The one question before a game under way is left. Face to face, both players are shown it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { send, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { closeDialog } from "../shell/navigation.ts";
import { isInPlaySaved } from "../storage/persist.ts";
import { Button } from "../ui/Button.tsx";
import { Modal } from "../ui/Dialog.tsx";
import { Seated, useSeat } from "../ui/seat.tsx";

function Question({ isTurned = false }: { isTurned?: boolean }): JSX.Element {
  const say = useSay();
  return (
    <div class={isTurned ? "question stack far" : "question stack"} lang={useSeat().language}>
      <h2>{say("new-game.question")}</h2>
      <p class="soft">{say(isInPlaySaved.value ? "new-game.kept" : "new-game.not-kept")}</p>
      <div class="actions">
        <Button label={say("new-game.no")} onClick={() => send("cancel")} />
        <Button kind="primary" label={say("new-game.yes")} onClick={() => send("confirm")} />
      </div>
    </div>
  );
}

export function NewGameDialog(): JSX.Element {
  const { askingNewGame, seats } = view.value;
  const { number } = useSeat();
  useLayoutEffect(() => {
    if (!askingNewGame) closeDialog("new-game");
  }, [askingNewGame]);
  // Back, Escape and a tap outside all mean no.
  useLayoutEffect(() => () => void (view.peek().askingNewGame && send("cancel")), []);
  return (
    <Modal class="questions" label={{ "aria-label": useSay()("new-game.question") }}>
      <Question />
      {seats.length === 2 && (
        <Seated seat={1 - number}>
          <Question isTurned />
        </Seated>
      )}
    </Modal>
  );
}
