// A thumb that drifts on the margin starts a scroll, even where nothing scrolls, and until it lifts
// browsers report other fingers only as touches. Those are passed on as the pointers that they are.

// Clear of the browser's own ids.
const FIRST_ID = 1e6;

export function hearOtherFingers(): void {
  let isScrolling = false;
  /** The zoom at which each passed-on finger landed. */
  const zooms = new Map<number, number>();

  function passOn(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const landed = zooms.get(identifier);
      zooms.delete(identifier);
      const lands = event.type === "touchstart";
      if (lands ? !isScrolling || event.touches.length < 2 : !landed) continue;
      const zoom = visualViewport?.scale ?? 1;
      if (lands) zooms.set(identifier, zoom);
      const lifts = event.type === "touchend" && Math.abs(zoom / (landed ?? 1) - 1) < 0.03;
      const type = lands ? "pointerdown" : lifts ? "pointerup" : "pointercancel";
      const pointer = { pointerId: FIRST_ID + identifier, pointerType: "touch", clientX, clientY };
      target.dispatchEvent(new PointerEvent(type, { ...pointer, bubbles: true }));
    }
  }

  for (const type of ["pointerdown", "pointercancel"] as const) {
    addEventListener(
      type,
      ({ isTrusted }) => {
        if (isTrusted) isScrolling = type === "pointercancel";
      },
      true,
    );
  }
  for (const type of ["touchstart", "touchend", "touchcancel"] as const) {
    addEventListener(type, passOn, { passive: true });
  }
}
