// Web storage that may be full or forbidden. Play never depends on it.
import type { Shelf } from "./keeper.ts";

// Other sites may share the origin, as all projects of one GitHub user do.
export const PREFIX = "reversi:";

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// Even naming the storage throws where it is forbidden.
function shelf(storage: () => Storage): Shelf {
  return {
    get: (key) => attempt(() => storage().getItem(PREFIX + key), null),
    set: (key, text) =>
      attempt(() => {
        if (text) storage().setItem(PREFIX + key, text);
        else storage().removeItem(PREFIX + key);
        return true;
      }, !text),
    keys: () =>
      attempt(() => Object.keys(storage()), [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** Shared by all tabs, and there on a later visit. */
export const device = shelf(() => localStorage);
/** This tab's alone; it outlives a reload. */
export const tab = shelf(() => sessionStorage);
