import type { JSX } from "preact";
import { useView } from "../core/game.ts";
import { Language } from "../core/words.ts";
import { PlayScreen } from "../play/PlayScreen.tsx";
import { onBoard } from "../shell/navigation.ts";
import { TitleScreen } from "../title/TitleScreen.tsx";
import { Announcer } from "../ui/Announcer.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Dialogs } from "./Dialogs.tsx";

export function App(): JSX.Element {
  return (
    <Language.Provider value={useView((view) => view.language)}>
      {onBoard.value ? <PlayScreen /> : <TitleScreen />}
      <Dialogs />
      <Notice />
      <Announcer />
    </Language.Provider>
  );
}
