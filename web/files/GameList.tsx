// A list of games that are all at hand, a page at a time.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ListPlace, PAGE_SIZE, pageWithin } from "../collection/pages.ts";
import { folded, matcher } from "../collection/search.ts";
import type { Entry } from "../formats/types.ts";
import { ListFrame } from "./ListFrame.tsx";

function isFlagged({ problem, note }: Entry): boolean {
  return problem !== null || note !== null;
}

const searchTexts = new WeakMap<Entry, string>();

export function searchText(entry: Entry): string {
  const game = entry.game ?? entry.goodPart;
  const text =
    searchTexts.get(entry) ??
    folded([game?.black_name, game?.white_name, game?.event, game?.date].join("\n"));
  searchTexts.set(entry, text);
  return text;
}

interface Props<Item> {
  items: Item[];
  place: Signal<ListPlace>;
  /** A keyed <li>. */
  row(item: Item, index: number): JSX.Element;
}

export function GameList<Item extends { entry: Entry }>(props: Props<Item>): JSX.Element {
  const { items, place } = props;
  const { query, onlyFlagged } = place.value;
  const flagged = useMemo(() => items.filter(({ entry }) => isFlagged(entry)), [items]);
  const found = useMemo(() => {
    const matches = matcher(query);
    const among = onlyFlagged && flagged.length > 0 ? flagged : items;
    return query ? among.filter(({ entry }) => matches(searchText(entry))) : among;
  }, [items, query, onlyFlagged]);
  const page = pageWithin(place.value.page, found.length);
  const start = page * PAGE_SIZE;
  return (
    <ListFrame
      {...{ place, page }}
      total={items.length}
      found={found.length}
      flagged={flagged.length}
    >
      {found.slice(start, start + PAGE_SIZE).map((item, at) => props.row(item, start + at))}
    </ListFrame>
  );
}
