import type { JSX } from "preact";
import { useView } from "../core/game.ts";
import { Language } from "../core/words.ts";
import { PlayScreen } from "../play/PlayScreen.tsx";
import { dialogs, onBoard } from "../shell/navigation.ts";
import { TitleScreen } from "../title/TitleScreen.tsx";
import { Announcer } from "../ui/Announcer.tsx";
import { NoticeText } from "../ui/Notice.tsx";
import { rest } from "./loadRest.ts";

export function App(): JSX.Element {
  const Dialogs = rest.value?.Dialogs;
  return (
    <Language.Provider value={useView((view) => view.language)}>
      {onBoard.value ? <PlayScreen /> : <TitleScreen />}
      {Dialogs && <Dialogs />}
      {(!Dialogs || dialogs.value.length === 0) && <NoticeText />}
      <Announcer />
    </Language.Provider>
  );
}
