// Shows the dialogs on the navigation stack. The large ones, with their words, load when asked for.
import type { ComponentType, JSX } from "preact";
import { type DialogName, dialogs } from "../shell/navigation.ts";
import { CurrentDialog } from "../ui/Dialog.tsx";
import { Seated } from "../ui/seat.tsx";
import { BadLinkDialog } from "./BadLinkDialog.tsx";
import { CopyDialog } from "./CopyDialog.tsx";
import { LanguageDialog } from "./LanguageDialog.tsx";
import { lazy } from "./lazy.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { MovesDialog } from "./MovesDialog.tsx";
import { NewGameDialog } from "./NewGameDialog.tsx";
import { StatisticsDialog } from "./StatisticsDialog.tsx";

const DIALOGS: Record<DialogName, ComponentType> = {
  menu: MenuDialog,
  language: LanguageDialog,
  statistics: StatisticsDialog,
  moves: MovesDialog,
  options: lazy(() => import("./OptionsDialog.tsx")),
  "new-game": NewGameDialog,
  "bad-link": BadLinkDialog,
  copy: CopyDialog,
  help: lazy(() => import("../help/HelpDialog.tsx"), "help"),
  games: lazy(() => import("../files/GamesDialog.tsx"), "files"),
  open: lazy(() => import("../files/OpenDialog.tsx"), "files"),
  send: lazy(() => import("../files/SendDialog.tsx"), "files"),
  review: lazy(() => import("../review/ReviewDialog.tsx"), "coach"),
  // A page of the review, which draws it.
  "review-move": () => null,
  practice: lazy(() => import("../practice/PracticeDialog.tsx")),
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
