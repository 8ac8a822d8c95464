// One rule for the whole page: the second half of a double tap never presses what the first half
// brought on screen, and neither does a key that is held down. A quick tap elsewhere always works.

import { hearOtherFingers } from "./restingFinger.ts";

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;
const CONTROLS = "button, a, label, summary, input, select, [role=gridcell], [role=slider]";

/** What a press met: the control, and what it said at the time. */
interface Pressed {
  control: Element | null;
  name: string | null;
}

interface Press extends Pressed {
  x: number;
  y: number;
  /** The tap that this one followed too quickly, on the same spot. */
  after?: Press;
  isDropped?: boolean;
}

function pressed(target: EventTarget | null): Pressed {
  const control = (target as Element | null)?.closest?.(CONTROLS);
  if (!control) return { control: target as Element | null, name: "" };
  return { control, name: control.getAttribute("aria-label") ?? control.textContent };
}

function isSame(one: Pressed, other: Pressed): boolean {
  return one.control === other.control && one.name === other.name;
}

function isSquare({ control }: Pressed): boolean {
  return control?.getAttribute("role") === "gridcell";
}

function isNear({ x, y }: Press, event: MouseEvent): boolean {
  return Math.hypot(event.clientX - x, event.clientY - y) <= SAME_SPOT_PX;
}

// After a tap on a square it is the other player's turn, so the whole board counts as new.
function hasChanged(tap: Press): boolean {
  return isSquare(tap) || !isSame(tap, pressed(document.elementFromPoint(tap.x, tap.y)));
}

function drop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function guardPresses(): void {
  const presses = new Map<number, Press>();
  let [lastTap, lastTapMs]: [Press | undefined, number] = [undefined, 0];
  let noClickUntilMs = 0;
  let held: Pressed | undefined;

  function down(event: PointerEvent): void {
    const press: Press = { ...pressed(event.target), x: event.clientX, y: event.clientY };
    if (lastTap && event.timeStamp - lastTapMs < DOUBLE_TAP_MS) {
      const isSameSquare = isSquare(press) && press.control === lastTap.control;
      if (isSameSquare || isNear(lastTap, event)) press.after = lastTap;
    }
    press.isDropped = press.after && hasChanged(press.after);
    presses.set(event.pointerId, press);
    noClickUntilMs = press.isDropped ? Infinity : 0;
    if (press.isDropped) drop(event);
  }

  function up(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    noClickUntilMs = 0;
    if (!press || event.type === "pointercancel") return;
    // What the first tap asked for may have arrived only while the second was down.
    if (press.isDropped || (press.after && hasChanged(press.after))) {
      noClickUntilMs = event.timeStamp + DOUBLE_TAP_MS;
      drop(event);
      return;
    }
    if (!isNear(press, event)) return;
    [lastTap, lastTapMs] = [{ ...press, after: undefined }, event.timeStamp];
    // Browsers make no click of a tap while another finger rests on the screen.
    const isSecondFinger = event.pointerType === "touch" && !event.isPrimary;
    if (isSecondFinger && !isSquare(press)) {
      if (press.control instanceof HTMLElement) press.control.click();
      noClickUntilMs = event.timeStamp + DOUBLE_TAP_MS;
    }
  }

  function click(event: MouseEvent): void {
    if (event.detail > 0 && event.timeStamp < noClickUntilMs) drop(event);
  }

  function key(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    const now = pressed(event.target);
    if (!event.repeat) held = now;
    else if (held && !isSame(held, now)) drop(event);
  }

  hearOtherFingers();
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("mousedown", click, true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}
