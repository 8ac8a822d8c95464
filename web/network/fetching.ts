// Downloads that always come to an end, and that tell a bad connection from a page that is too old.
import { signal } from "@preact/signals";

const SILENCE_MS = 15_000;

/** A file could not be had, and the site has a newer version than this page. */
export const isOutdated = signal(false);

// The service worker's script lists the files of the site's version, and is not among them itself.
async function checkVersion(signal: AbortSignal): Promise<void> {
  const files = await (await fetch("./sw.js", { cache: "no-store", signal })).text();
  const own = document.querySelector("script[src]")?.getAttribute("src")?.slice("./".length);
  if (own && files.includes("assets/index-")) isOutdated.value = !files.includes(own);
}

/**
 * For any work that waits for a file of the site. It rejects once the work has neither ended nor
 * reported progress for too long. If the work itself fails, `isOutdated` is set first.
 */
export function load<T>(
  work: (progress: () => void, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const silence = new AbortController();
  let timer = 0;
  return new Promise<T>((resolve, reject) => {
    function progress(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        reject(new Error("The download has stalled"));
        silence.abort();
      }, SILENCE_MS);
    }

    progress();
    work(progress, silence.signal).then(resolve, async (error) => {
      if (!ONE_FILE) await checkVersion(silence.signal).catch(() => {});
      reject(error);
    });
  }).finally(() => clearTimeout(timer));
}

export function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  return load(async (progress, signal) => {
    const response = await fetch(url, { signal });
    // Some hosts answer for a missing file with their front page, and hotels with a sign-in page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error(`${url} is not there: HTTP ${response.status}`);
    }
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) progress();
    return new Uint8Array(await response.arrayBuffer());
  });
}
