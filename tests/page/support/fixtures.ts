// A server for dist/ under a sub-path, and a page that fails its test on any script error, policy
// violation or request to another origin.
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../../scripts/site/server.ts";
import { GamePage } from "./game-page.ts";

export { expect };

// A script presses faster than any hand, and the page would take that for double taps.
function pressUnhurriedly() {
  let ms = 0;
  addEventListener(
    "pointerdown",
    () => {
      ms += 1000;
    },
    true,
  );
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => ms });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serveSite({ root: "dist", base: "/some/where/" });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  viewport: { width: 390, height: 844 },
  locale: "en-GB",
  // Tests of motion and of the service worker turn these back on.
  reducedMotion: "reduce",
  serviceWorkers: "block",
  /** Presses keep their true times, and may be double taps. */
  hasty: [false, { option: true }],
  game: async ({ page, context, site, hasty }, use) => {
    if (!hasty) await context.addInitScript(pressUnhurriedly);
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(`request to ${request.url()}`);
      }
    });
    await use(new GamePage(page, site.url));
    expect(faults).toEqual([]);
  },
});
