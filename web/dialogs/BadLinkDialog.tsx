import type { JSX } from "preact";
import { send } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { badLink } from "../play/links.ts";
import { showBoard } from "../shell/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function BadLinkDialog(): JSX.Element {
  const say = useSay();
  const { fragment = "", text = "", goodMoves = 0 } = badLink.value ?? {};

  function openGoodPart(): void {
    send("link good-part", fragment);
    showBoard();
  }

  return (
    <Dialog title={say("link.bad")}>
      <div class="stack">
        <p role="alert">{text}</p>
        <p class="soft">{say("link.untouched")}</p>
        {goodMoves > 0 && (
          <Button label={say("link.open-good-part", { n: goodMoves })} onClick={openGoodPart} />
        )}
      </div>
    </Dialog>
  );
}
