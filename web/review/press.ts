// Nothing may change between a finger's landing and its lifting, or it would press something else.
// And a press has the device to itself until its answer is on the screen.
import { restEngine } from "../coach/consult.ts";

// A click follows the lifting within this time, or not at all.
const CLICK_MS = 300;
// Long enough for a tap's own frame to be drawn.
const FRAME_MS = 120;

/** Gives a `show` that waits out any press, and then passes on only the newest value. */
export function betweenPresses<T>(
  show: (value: T) => void,
  signal: AbortSignal,
): (value: T) => void {
  let isPressed = false;
  let waiting: T | undefined;
  let timer = 0;

  function release(): void {
    isPressed = false;
    if (waiting !== undefined && !signal.aborted) show(waiting);
    waiting = undefined;
  }

  function press({ button }: PointerEvent): void {
    clearTimeout(timer);
    isPressed ||= button === 0;
    restEngine(FRAME_MS);
  }

  function lift({ type }: Event): void {
    clearTimeout(timer);
    isPressed &&= type === "pointerup";
    timer = window.setTimeout(release, isPressed ? CLICK_MS : FRAME_MS);
    restEngine(FRAME_MS);
  }

  addEventListener("pointerdown", press, { signal });
  for (const type of ["pointerup", "click", "pointercancel", "contextmenu"]) {
    addEventListener(type, lift, { signal });
  }
  return (value) => {
    waiting = value;
    if (!isPressed) release();
  };
}
