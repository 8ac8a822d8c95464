// The chat's questions about the game on the board, by themselves.
import type { JSX } from "preact";
import { useSay } from "../core/words.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Dialogue } from "./Chat.tsx";
import "./help.css";

export default function ThisGameDialog(): JSX.Element {
  return (
    <Dialog title={useSay()("chat.game")} size="page" class="help this-game">
      <div class="help-page">
        <Dialogue isAboutGame />
      </div>
    </Dialog>
  );
}
