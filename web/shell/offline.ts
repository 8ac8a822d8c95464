// The service worker, which keeps the whole page for use offline.
import { isUpdateWaiting } from "./update.ts";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 120_000;

function hasInstalled(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
  });
}

async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const { active, installing } = registration;
  if (!active && installing && !(await hasInstalled(installing))) throw new Error("Not installed");
  return registration;
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const noteWaiting = (): void => {
    isUpdateWaiting.value = Boolean(registration.active && registration.waiting);
  };
  const watchInstall = (): void =>
    registration.installing?.addEventListener("statechange", noteWaiting);
  noteWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  // A phone keeps a tab for months without loading it again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** After a failure it waits ever longer, or until the device is back online. */
async function setUp(retryMs = FIRST_RETRY_MS): Promise<void> {
  try {
    watchForUpdates(await register());
  } catch {
    await new Promise((resolve) => {
      setTimeout(resolve, retryMs);
      window.ononline = resolve;
    });
    void setUp(Math.min(2 * retryMs, LONGEST_RETRY_MS));
  }
}

/** Its downloads must not compete with the first move, so the first time it waits for a `lull`. */
export function prepareOffline(lull: Promise<void>): void {
  if (ONE_FILE || !navigator.serviceWorker) return;
  if (navigator.serviceWorker.controller) void setUp();
  else void lull.then(() => setUp());
}
