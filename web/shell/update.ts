// A new version waits until the player asks for it, or until every tab has closed. It is offered on
// the title screen, and wherever this page turns out to need a file that the site no longer has.
import { signal } from "@preact/signals";
import { isOutdated } from "../network/fetching.ts";
import { showNotice } from "./notices.ts";

export const isUpdateWaiting = signal(false);

const TAB_LOCK = "reversi:tab";

export function countThisTab(): void {
  navigator.locks
    ?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
}

async function update(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.active) return location.reload();
  // The new version would take from another tab the files that its game may still ask for.
  const locks = (await navigator.locks?.query())?.held ?? [];
  if (locks.filter((lock) => lock.name === TAB_LOCK).length > 1) {
    return showNotice("notice.other-tabs");
  }
  showNotice("notice.loading", { lasting: true });
  if (!registration.waiting) await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return location.reload();
  await new Promise((_, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") location.reload();
      if (worker.state === "redundant") reject(new Error("The update was not installed"));
    });
    worker.postMessage({ type: "SKIP_WAITING" });
  });
}

export function applyUpdate(): void {
  update().catch(() => showNotice("notice.cannot-load", { lasting: true }));
}

/** The key of what to say when a file could not be had: `usual`, unless this page is too old. */
export function loadFailureKey(usual = "notice.cannot-load"): string {
  return isOutdated.value ? "notice.outdated" : usual;
}

export function showLoadFailure(seat?: number): void {
  const action = isOutdated.peek() ? { key: "button.update", run: applyUpdate } : undefined;
  showNotice(loadFailureKey(), { seat, action, lasting: action !== undefined });
}
