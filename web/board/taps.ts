// Turns presses into taps on squares: one finger at a time, played on lifting from the square that
// was pressed. Fingers elsewhere do not count. ui/presses.ts has already dropped any double tap.

// A finger or the mouse that only passes by shows no preview, and costs no drawing.
const REST_MS = 140;
// A browser's own click follows the lifting within this time.
const CLICK_MS = 400;

export interface TapHandlers {
  tap(cell: Element, isTouch: boolean): void;
  /** The cell under a resting finger or the mouse. */
  point(cell: Element | null): void;
}

function cellAt({ target }: Event): Element | null {
  return (target as Element).closest(".square");
}

/** Listens until `signal` aborts. */
export function listenForTaps(grid: HTMLElement, handlers: TapHandlers, signal: AbortSignal): void {
  let press: { pointerId: number; cell: Element; box: DOMRect } | null = null;
  let liftedMs = -Infinity;
  let pointed: Element | null = null;
  let restTimer = 0;

  function point(cell: Element | null): void {
    if (cell === pointed) return;
    pointed = cell;
    clearTimeout(restTimer);
    handlers.point(null);
    if (cell) restTimer = window.setTimeout(handlers.point, REST_MS, cell);
  }

  // From the geometry, because a touch stays with the element where it began.
  function pressedUnder({ clientX: x, clientY: y }: PointerEvent): Element | null {
    if (!press) return null;
    const { left, right, top, bottom } = press.box;
    return x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1 ? press.cell : null;
  }

  function down(event: PointerEvent): void {
    const cell = cellAt(event);
    if (!cell || event.button !== 0 || (press && !event.isPrimary)) return;
    press = { pointerId: event.pointerId, cell, box: cell.getBoundingClientRect() };
    point(cell);
  }

  function move(event: PointerEvent): void {
    if (press?.pointerId === event.pointerId) point(pressedUnder(event));
    else if (!press && event.pointerType === "mouse") point(cellAt(event));
  }

  function lift(event: PointerEvent): void {
    liftedMs = event.timeStamp;
    if (press?.pointerId !== event.pointerId) return;
    const cell = event.type === "pointerup" && pressedUnder(event);
    press = null;
    point(null);
    if (cell) handlers.tap(cell, event.pointerType === "touch");
  }

  // Screen readers and voice control send a click with no pointer before it.
  function click(event: MouseEvent): void {
    const cell = cellAt(event);
    if (cell && (event.detail === 0 || event.timeStamp - liftedMs > CLICK_MS)) {
      handlers.tap(cell, false);
    }
  }

  const prevent = (event: Event): unknown => event.cancelable && event.preventDefault();
  grid.addEventListener("pointerdown", down, { signal });
  grid.addEventListener("pointermove", move, { signal });
  grid.addEventListener("pointerleave", () => point(null), { signal });
  grid.addEventListener("click", click, { signal });
  // A long press would otherwise open a menu and cancel the move.
  grid.addEventListener("contextmenu", prevent, { signal });
  // The mouse events that a browser would make up after a touch only delay the move's frame.
  grid.addEventListener("touchend", prevent, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  signal.addEventListener("abort", () => clearTimeout(restTimer));
}
