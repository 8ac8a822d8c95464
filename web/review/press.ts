// Nothing may change between a finger's landing and its lifting, or it would press something else.

// A click follows the lifting within this time, or not at all.
const CLICK_MS = 300;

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
  }

  function lift(): void {
    timer = window.setTimeout(release, CLICK_MS);
  }

  addEventListener("pointerdown", press, { signal });
  addEventListener("pointerup", lift, { signal });
  for (const type of ["click", "pointercancel", "contextmenu"]) {
    addEventListener(type, release, { signal });
  }
  return (value) => {
    waiting = value;
    if (!isPressed) release();
  };
}
