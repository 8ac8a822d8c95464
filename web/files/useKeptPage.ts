// The page of My games that is in view, read again whenever it may have changed.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deleteGame, gatherGames, listPlace, listVersion, putBack } from "../collection/myGames.ts";
import { type Page, type Pinned, readPage } from "../collection/pages.ts";
import type { Row } from "../storage/rows.ts";

export interface KeptPage {
  /** Null until it has been read. It still lists the games just deleted, each in its place. */
  page: Page | null;
  /** False where storage could not be read. */
  isWhole: boolean;
  /** The page is still that of an earlier search. */
  isSearching: boolean;
  deleted: ReadonlyMap<string, Row>;
  /** Both reject where storage refuses. */
  remove(row: Row): Promise<void>;
  restore(row: Row): Promise<void>;
}

function onlyPinned(pinned: Pinned | null): Page {
  const count = Number(pinned !== null);
  return { number: 0, rows: [], hasPinned: count > 0, total: count, found: count, unreadable: 0 };
}

export function useKeptPage(pinned: Pinned | null): KeptPage {
  const state = useSignal({ page: null as Page | null, isWhole: true, query: "" });
  const deleted = useSignal<ReadonlyMap<string, Row>>(new Map());
  const gathering = useRef<Promise<void>>(undefined);
  const place = listPlace.value;

  // Another tab may have played or deleted while this one was out of sight.
  useLayoutEffect(() => {
    function onShown(): void {
      gathering.current = undefined;
      if (!document.hidden) listVersion.value++;
    }
    document.addEventListener("visibilitychange", onShown);
    return () => document.removeEventListener("visibilitychange", onShown);
  }, []);

  useLayoutEffect(() => {
    deleted.value = new Map();
  }, [place]);

  useLayoutEffect(() => {
    let isWanted = true;
    gathering.current ??= gatherGames();
    // A storage too full to take the loose games can still be read.
    const isGathered = gathering.current.then(() => true).catch(() => false);
    isGathered
      .then(async (isWhole) => ({ page: await readPage(place, pinned), isWhole }))
      .catch(() => ({ page: onlyPinned(pinned), isWhole: false }))
      .then(({ page, isWhole }) => {
        if (!isWanted) return;
        // One that is back, by an import or from another tab, has no deletion to undo.
        const gone = [...deleted.peek()].filter(([id]) => page.rows.every((row) => row.id !== id));
        const rows = [...page.rows, ...gone.map(([, row]) => row)];
        rows.sort((left, right) => (left.order < right.order ? 1 : -1));
        deleted.value = new Map(gone);
        const counts = { total: page.total + gone.length, found: page.found + gone.length };
        state.value = { page: { ...page, ...counts, rows }, isWhole, query: place.query };
      });
    return () => {
      isWanted = false;
    };
  }, [place, listVersion.value, pinned?.id, pinned?.isFound]);

  // A second tap must not overtake the first.
  const busy = useRef(new Set<string>()).current;

  async function alone(id: string, work: () => Promise<void>): Promise<void> {
    if (busy.has(id)) return;
    busy.add(id);
    await work().finally(() => busy.delete(id));
  }

  return {
    ...state.value,
    isSearching: state.value.query !== place.query,
    deleted: deleted.value,
    remove: (row) =>
      alone(row.id, async () => {
        if (await deleteGame(row)) deleted.value = new Map([...deleted.peek(), [row.id, row]]);
        else listVersion.value++;
      }),
    restore: (row) =>
      alone(row.id, async () => {
        await putBack(row);
        deleted.value = new Map([...deleted.peek()].filter(([id]) => id !== row.id));
      }),
  };
}
