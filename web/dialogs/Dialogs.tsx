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

type Module = { default: ComponentType };

/** A module with its words. Once both have come, its dialogs open within the frame of the tap. */
interface Source {
  pack: Pack;
  load(): Promise<Module>;
  last?: { module: Module; language: string };
}

function lazy(name: DialogName, source: Source): ComponentType {
  return function LazyDialog(): JSX.Element | null {
    const { language } = useSeat();
    // It keeps its old language until the words of a new one have come.
    const ready = useSignal(source.last?.language === language ? source.last : undefined);
    useLayoutEffect(() => {
      if (ready.peek()?.language === language) return;
      let isWanted = true;
      Promise.all([source.load(), loadPack(language, source.pack)]).then(
        ([module]) => {
          source.last = { module, language };
          if (isWanted) ready.value = source.last;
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
    const Content = shown?.module.default;
    if (!Content) return null;
    return (
      <Language.Provider value={shown.language}>
        <Content />
      </Language.Provider>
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
  help: lazy("help", { pack: "help", load: () => import("../help/HelpDialog.tsx") }),
  games: lazy("games", { pack: "files", load: () => import("../files/GamesDialog.tsx") }),
  open: lazy("open", { pack: "files", load: () => import("../files/OpenDialog.tsx") }),
  send: lazy("send", { pack: "files", load: () => import("../files/SendDialog.tsx") }),
  review: lazy("review", { pack: "coach", load: () => import("../review/ReviewDialog.tsx") }),
  // A page of the review, which draws it.
  "review-move": () => null,
  practice: lazy("practice", {
    pack: "play",
    load: () => import("../practice/PracticeDialog.tsx"),
  }),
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
