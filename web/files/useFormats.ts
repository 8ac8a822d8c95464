// The readers and writers, fetched when a screen first needs them.
import { useSignal } from "@preact/signals";
import { useContext, useLayoutEffect } from "preact/hooks";
import formatsUrl from "../../build/wasm/formats.wasm?url";
import { loadPack } from "../core/assets.ts";
import { Language } from "../core/words.ts";
import { createFormats } from "../formats/formats.ts";
import type { Formats } from "../formats/types.ts";
import { fetchBytes } from "../network/fetching.ts";

const byLanguage = new Map<string, Promise<Formats>>();

export function loadFormats(language: string): Promise<Formats> {
  const loading =
    byLanguage.get(language) ??
    Promise.all([
      fetchBytes(formatsUrl),
      loadPack(language, "play"),
      loadPack(language, "files"),
    ]).then(([module, ...packs]) => createFormats(module, packs));
  byLanguage.set(language, loading);
  // A failure is not remembered: the network may be back next time.
  loading.catch(() => byLanguage.delete(language));
  return loading;
}

/** Neither field is set while the module is on its way. */
export interface LoadedFormats {
  formats?: Formats;
  hasFailed?: true;
}

/** In the reader's language. */
export function useFormats(): LoadedFormats {
  const language = useContext(Language);
  const state = useSignal<LoadedFormats>({});
  useLayoutEffect(() => {
    let isWanted = true;
    loadFormats(language).then(
      (formats) => {
        if (isWanted) state.value = { formats };
      },
      () => {
        if (!state.peek().formats) state.value = { hasFailed: true };
      },
    );
    return () => {
      isWanted = false;
    };
  }, [language]);
  return state.value;
}
