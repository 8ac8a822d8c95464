// Where the player is, as a stack: the title, perhaps the board on it, then any dialogs. Each level
// is an entry in the browser's history, so Back takes one off. The stack changes at once and the
// history, which moves only asynchronously, follows.
import { computed, signal } from "@preact/signals";

export type DialogName =
  | "menu"
  | "language"
  | "statistics"
  | "moves"
  | "options"
  | "new-game"
  | "bad-link"
  | "copy"
  | "help"
  | "games"
  | "open"
  | "send"
  | "review"
  | "review-move"
  | "practice";

export interface DialogPlace {
  name: DialogName;
  /** Who opened it: 0 is the near seat and 1 the far one. */
  seat: number;
  /** The game that it is about, where that is not the one on the board. */
  save?: string;
}

type Place = "board" | DialogPlace;

const stack = signal<Place[]>([]);
let isTravelling = false;

export const onBoard = computed(() => stack.value[0] === "board");
export const dialogs = computed(() => stack.value.filter((place) => place !== "board"));

function stackInHistory(): Place[] {
  return (history.state as { stack?: Place[] } | null)?.stack ?? [];
}

function followStack(): void {
  if (isTravelling) return;
  const wanted = stack.peek();
  const depth = stackInHistory().length;
  if (wanted.length < depth) {
    isTravelling = true;
    history.go(wanted.length - depth);
    return;
  }
  history.replaceState({ stack: wanted.slice(0, depth) }, "");
  for (let level = depth + 1; level <= wanted.length; level++) {
    history.pushState({ stack: wanted.slice(0, level) }, "");
  }
}

function goTo(places: Place[]): void {
  stack.value = places;
  followStack();
}

/** Also closes every dialog. */
export function showBoard(): void {
  goTo(["board"]);
}

export function showTitle(): void {
  goTo([]);
}

/** One that is open already comes back to the top, and those over it close. */
export function openDialog(name: DialogName, seat = 0, save?: string): void {
  const places = stack.peek();
  const depth = places.findIndex((place) => place !== "board" && place.name === name);
  goTo([...(depth < 0 ? places : places.slice(0, depth)), { name, seat, save }]);
}

/** Takes the place of the top dialog, as a choice from a menu does. */
export function switchDialog(name: DialogName, seat = 0): void {
  goTo([...stack.peek().slice(0, -1), { name, seat }]);
}

/** Turns every open dialog towards that seat. */
export function turnDialogs(seat: number): void {
  goTo(stack.peek().map((place) => (place === "board" ? place : { ...place, seat })));
}

export function closeDialog(name: DialogName): void {
  if (isOpen(name)) goTo(stack.peek().filter((place) => place === "board" || place.name !== name));
}

export function isOpen(name: DialogName): boolean {
  return dialogs.peek().some((dialog) => dialog.name === name);
}

/** `onFragment` hears each fragment that the tab is opened with or sent to. */
export function startNavigation(onFragment: (fragment: string) => void): void {
  function takeFragment(): void {
    const fragment = location.hash;
    history.replaceState({ stack: [] }, "", location.href.split("#")[0]);
    followStack();
    onFragment(fragment);
  }

  // A reload comes back to the screen, but not to the dialogs over it.
  stack.value = stackInHistory().filter((place) => place === "board");
  if (location.hash) takeFragment();
  else followStack();

  addEventListener("popstate", () => {
    const wasTravelling = isTravelling;
    isTravelling = false;
    if (location.hash) takeFragment();
    else if (wasTravelling) followStack();
    else stack.value = stackInHistory();
  });
}
