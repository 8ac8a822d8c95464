// Fetches rest.ts and its words: after the first move, in a lull, or as soon as they are needed.
import { computed, effect, signal, untracked } from "@preact/signals";
import { loadPack } from "../core/assets.ts";
import { onReply, send, view } from "../core/game.ts";
import { load } from "../network/fetching.ts";
import { closeDialog, dialogs } from "../shell/navigation.ts";
import { closeNotice, notice, showNotice } from "../shell/notices.ts";
import { showLoadFailure } from "../shell/update.ts";

const IDLE_MS = 5000;
// The first move's discs turn undisturbed.
const AFTER_MOVE_MS = 600;
const RETRY_MS = 2000;
// A shorter wait would only be a flash.
const UNSEEN_MS = 200;

export const rest = signal<typeof import("./rest.ts") | null>(null);
let loading: Promise<void> | undefined;
let endWait = (): void => {};
const lull = new Promise<void>((resolve) => {
  endWait = resolve;
});

async function fetchRest(): Promise<void> {
  // The words go first, to try the connection: some browsers never try a failed import again.
  await loadPack(view.peek().language, "play");
  const module = await load(() => import("./rest.ts"));
  send("tick");
  module.startRest(lull);
  rest.value = module;
}

export function loadRest(): Promise<void> {
  loading ??= fetchRest().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** For someone who is waiting for it. Returns whether it came. */
export async function awaitRest(): Promise<boolean> {
  if (rest.peek()) return true;
  const timer = setTimeout(showNotice, UNSEEN_MS, "notice.loading", { lasting: true });
  await loadRest().catch(() => {});
  clearTimeout(timer);
  if (notice.peek()?.words === "notice.loading") closeNotice();
  if (!rest.peek()) showLoadFailure();
  return rest.peek() !== null;
}

function keepTrying(waitMs = RETRY_MS): void {
  loadRest().catch(() => setTimeout(keepTrying, waitMs, waitMs * 1.5));
}

export function loadRestInTime(): void {
  let idleTimer = setTimeout(endWait, IDLE_MS);
  let hasMoved = false;
  onReply(({ events }) => {
    if (events.length === 0 || hasMoved) return;
    hasMoved = events.includes("move");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(endWait, hasMoved ? AFTER_MOVE_MS : IDLE_MS);
  });
  void lull.then(() => {
    keepTrying();
    addEventListener("online", () => keepTrying());
  });

  // Another tab can change the settings.
  const isNeeded = computed(() => view.value.outcome !== null || view.value.seats.length > 1);
  effect(() => {
    if (rest.value || !(isNeeded.value || dialogs.value.length > 0)) return;
    void untracked(awaitRest).then((hasCome) => {
      if (!hasCome) for (const { name } of dialogs.peek()) closeDialog(name);
    });
  });
}
