// Shows the dialogs on the navigation stack. The large ones, with their words, load when asked for.
import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadPack, type Pack } from "../core/assets.ts";
import { Language } from "../core/words.ts";
import { closeDialog, type DialogName, dialogs } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { CurrentDialog } from "../ui/Dialog.tsx";
import { Seated, useSeat } from "../ui/seat.tsx";
import { BadLinkDialog } from "./BadLinkDialog.tsx";
import { CopyDialog } from "./CopyDialog.tsx";
import { LanguageDialog } from "./LanguageDialog.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { MovesDialog } from "./MovesDialog.tsx";
import { NewGameDialog } from "./NewGameDialog.tsx";
import { OptionsDialog } from "./OptionsDialog.tsx";
import { StatisticsDialog } from "./StatisticsDialog.tsx";

type Import = () => Promise<{ default: ComponentType }>;

interface Loaded {
  Content: ComponentType;
  language: string;
}

function lazy(name: DialogName, pack: Pack, load: Import): ComponentType {
  // What it last showed, so that it opens again within the frame of the tap.
  let last: Loaded | null = null;
  return function LazyDialog(): JSX.Element | null {
    const { language } = useSeat();
    // It keeps its old language until the words of a new one have come.
    const ready = useSignal(last?.language === language ? last : null);
    useLayoutEffect(() => {
      if (ready.peek()?.language === language) return;
      let isWanted = true;
      Promise.all([load(), loadPack(language, pack)]).then(
        ([module]) => {
          last = { Content: module.default, language };
          if (isWanted) ready.value = last;
        },
        () => {
          showNotice("notice.cannot-load");
          if (!ready.peek()) closeDialog(name);
        },
      );
      return () => {
        isWanted = false;
      };
    }, [language]);
    const shown = ready.value;
    return (
      shown && (
        <Language.Provider value={shown.language}>
          <shown.Content />
        </Language.Provider>
      )
    );
  };
}

const DIALOGS: Record<DialogName, ComponentType> = {
  menu: MenuDialog,
  language: LanguageDialog,
  statistics: StatisticsDialog,
  moves: MovesDialog,
  options: OptionsDialog,
  "new-game": NewGameDialog,
  "bad-link": BadLinkDialog,
  copy: CopyDialog,
  help: lazy("help", "help", () => import("../help/HelpDialog.tsx")),
  games: lazy("games", "files", () => import("../files/GamesDialog.tsx")),
  open: lazy("open", "files", () => import("../files/OpenDialog.tsx")),
  send: lazy("send", "files", () => import("../files/SendDialog.tsx")),
  review: lazy("review", "coach", () => import("../review/ReviewDialog.tsx")),
  "review-move": lazy("review-move", "coach", async () => ({
    default: (await import("../review/ReviewDialog.tsx")).MoveDialog,
  })),
  practice: lazy("practice", "play", () => import("../practice/PracticeDialog.tsx")),
};

export function Dialogs(): JSX.Element {
  return (
    <>
      {dialogs.value.map(({ name, seat, save = "" }) => {
        const Content = DIALOGS[name];
        return (
          <CurrentDialog.Provider key={name + save} value={name}>
            <Seated seat={seat}>
              <Content />
            </Seated>
          </CurrentDialog.Provider>
        );
      })}
    </>
  );
}
