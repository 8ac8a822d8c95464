// A dialog whose code and words are fetched when it is first asked for.
import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { loadPack, type Pack } from "../core/assets.ts";
import { Language, useSay } from "../core/words.ts";
import { load } from "../network/fetching.ts";
import { closeDialog } from "../shell/navigation.ts";
import { showLoadFailure } from "../shell/update.ts";
import { CurrentDialog, Dialog } from "../ui/Dialog.tsx";
import { useSeat } from "../ui/seat.tsx";

// A shorter wait would only be a flash.
const UNSEEN_MS = 200;

function Loading(): JSX.Element | null {
  const say = useSay();
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(setShown, UNSEEN_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? (
    <Dialog title={say("notice.loading")} class="loading">
      <div role="progressbar" aria-label={say("notice.loading")} />
    </Dialog>
  ) : null;
}

/** Once its code and words have come, it opens within the frame of the tap. */
export function lazy(
  fetchCode: () => Promise<{ default: ComponentType }>,
  ...packs: Pack[]
): ComponentType {
  let last: { Content: ComponentType; language: string } | undefined;
  return function LazyDialog(): JSX.Element {
    const name = useContext(CurrentDialog);
    const { language, number } = useSeat();
    // It keeps its old language until the words of a new one have come.
    const ready = useSignal(last?.language === language ? last : undefined);
    useLayoutEffect(() => {
      if (ready.peek()?.language === language) return;
      let isWanted = true;
      Promise.all([
        load(fetchCode),
        ...["play" as const, ...packs].map((pack) => loadPack(language, pack)),
      ]).then(
        ([module]) => {
          last = { Content: module.default, language };
          if (isWanted) ready.value = last;
        },
        () => {
          if (!isWanted) return;
          showLoadFailure(number);
          if (!ready.peek()) closeDialog(name);
        },
      );
      return () => {
        isWanted = false;
      };
    }, [language]);
    const shown = ready.value;
    if (!shown) return <Loading />;
    return (
      <Language.Provider value={shown.language}>
        <shown.Content />
      </Language.Provider>
    );
  };
}
