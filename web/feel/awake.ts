// Keeps the screen on while a game is being played, where the browser allows it.
import { computed, effect } from "@preact/signals";
import { view } from "../core/game.ts";
import { onBoard } from "../shell/navigation.ts";

export function keepScreenAwake(): void {
  const isPlaying = computed(
    () => onBoard.value && view.value.outcome === null && view.value.clocks !== "paused",
  );
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  function follow(): void {
    const isWanted = isPlaying.value && !document.hidden;
    const isHeld = lock !== undefined && !lock.released;
    if (isHeld && !isWanted) {
      void lock?.release();
      lock = undefined;
    } else if (isWanted && !isHeld && !isAsking) void ask();
  }

  async function ask(): Promise<void> {
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    // The game may have been left meanwhile.
    if (lock && !isPlaying.peek()) follow();
  }

  effect(follow);
  // The browser lets go of the lock whenever the tab is hidden or the battery is low, and Safari
  // refuses it until it is asked for during a tap or a key press.
  for (const type of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(type, follow, true);
  }
}
