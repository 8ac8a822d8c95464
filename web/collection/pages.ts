// One page of My games, at a cost that does not grow with their number.
import { readNewest, readRows, readTotals } from "../storage/database.ts";
import type { Row } from "../storage/rows.ts";
import { runJob } from "./runJob.ts";

export const PAGE_SIZE = 30;

/** Which part of a list is in view. */
export interface ListPlace {
  query: string;
  onlyFlagged: boolean;
  page: number;
}

export const LIST_START: ListPlace = { query: "", onlyFlagged: false, page: 0 };

/** The game in play comes first of all, and stands for any row with its id. */
export interface Pinned {
  id: string;
  isFound: boolean;
}

export interface Page {
  /** The last one, where there is not the one that was asked for. */
  number: number;
  rows: Row[];
  hasPinned: boolean;
  /** How many games there are, how many of them were found, and how many cannot be opened. */
  total: number;
  found: number;
  unreadable: number;
}

export function pageWithin(page: number, count: number): number {
  return Math.max(0, Math.min(page, Math.ceil(count / PAGE_SIZE) - 1));
}

export async function findIds(place: ListPlace, exceptId = ""): Promise<string[]> {
  const ids = await runJob("search", [place.query, place.onlyFlagged]);
  return ids.filter((id) => id !== exceptId);
}

/** Rows `from` to `to` of all but `hidden`. */
async function readAround(from: number, to: number, count: number, hidden?: Row): Promise<Row[]> {
  const rows = await readNewest(from, to - from + 1, count);
  const isPast = hidden !== undefined && (rows[0]?.order ?? "") < hidden.order;
  return rows
    .filter(({ id }) => id !== hidden?.id)
    .slice(Number(isPast), Number(isPast) + to - from);
}

export async function readPage(place: ListPlace, pinned: Pinned | null): Promise<Page> {
  const [{ count, unreadable }, [hidden]] = await Promise.all([
    readTotals(),
    pinned ? readRows([pinned.id]) : [],
  ]);
  const others = count - Number(hidden !== undefined);
  const onlyFlagged = place.onlyFlagged && unreadable > 0;
  const isSearch = place.query.trim() !== "" || onlyFlagged;
  const ids = isSearch ? await findIds({ ...place, onlyFlagged }, pinned?.id) : null;
  const first = Number(pinned?.isFound === true && !onlyFlagged);
  const found = first + (ids?.length ?? others);
  const number = pageWithin(place.page, found);
  const [from, to] = [Math.max(0, number * PAGE_SIZE - first), (number + 1) * PAGE_SIZE - first];
  const rows = ids
    ? await readRows(ids.slice(from, to))
    : await readAround(from, to, count, hidden);
  return {
    number,
    rows: rows.filter((row) => row !== undefined),
    hasPinned: first > 0 && number === 0,
    total: others + Number(pinned !== null),
    found,
    unreadable,
  };
}
