// Times what happens in a page, by the page's own clock. Its code is given as strings, since the
// TypeScript runner adds helpers to functions that the page lacks.
import type { Page } from "@playwright/test";

export const has = (selector: string): string =>
  `document.querySelector(${JSON.stringify(selector)})`;

/** Code for a promise of the time of the first frame in which `awaited` holds. */
export function frameWith(awaited: string): string {
  return `new Promise((resolve) => {
    const look = () => requestAnimationFrame(() => {
      if (!(${awaited})) return look();
      setTimeout(() => resolve(performance.now()));
    });
    look();
  })`;
}

/** Milliseconds from `event` to the frame after `awaited` is in the page. */
export async function timed(
  page: Page,
  event: string,
  awaited: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`void (window.timing = new Promise((resolve) => {
    addEventListener("${event}", async ({ timeStamp }) => {
      resolve((await ${frameWith(awaited)}) - timeStamp);
    }, { capture: true, once: true });
  }))`);
  await act();
  return page.evaluate<number>("window.timing");
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;
}
