// For games that ask the engine.
import { expect } from "@playwright/test";

/** Holds back the downloads that match. `asked` settles at the first, and `release` lets all go. */
export async function holdBack(page, file) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const asked = page.waitForRequest(`**/${file}`);
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return { asked, release };
}

// The page keeps the engine once it runs. Time that passed before then would be a stalled download.
const hasEngine = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((it) => it.startsWith("engine"));
    return name !== undefined && (await (await caches.open(name)).keys()).length > 0;
  });

/** Lets the page's frozen time pass until it is the person's turn, or the game is over. */
export function letComputerPlay(game) {
  return expect
    .poll(
      async () => {
        if (await hasEngine(game.page)) await game.wait(2500);
        return game.page.locator(".thinking").count();
      },
      { intervals: [10], timeout: 60_000 },
    )
    .toBe(0);
}

/** The save of this tab's game. */
export function saveInPlay(page) {
  return page.evaluate(() => JSON.parse(sessionStorage.getItem("reversi:game")).text);
}

export async function movesInPlay(page) {
  return /^moves (.*)$/m.exec(await saveInPlay(page))?.[1] ?? "";
}
