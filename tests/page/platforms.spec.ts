// Rules of browsers that cannot be run here. Each is a mock that follows the platform's documents.
import { expect, test } from "./support/fixtures.ts";

test("as in Safari, a wake lock that is refused outside a tap is had at the next one", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    window.refusals = 0;
    navigator.wakeLock.request = async () => {
      if (!["pointerup", "click", "keydown"].includes(window.event?.type)) {
        window.refusals++;
        throw new DOMException("Permission was denied", "NotAllowedError");
      }
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await game.start();
  await game.play("f5");
  await game.reload();
  expect([await page.evaluate(() => window.refusals), await held()]).toEqual([1, 0]);
  await game.play("d6");
  await expect.poll(held).toBe(1);
  // The system takes it back.
  await page.evaluate(() => window.locks[0].release());
  await game.play("c3");
  await game.play("d3");
  await expect.poll(held).toBe(1);
  await game.press("Home");
  await expect.poll(held).toBe(0);
});

test("storage is asked to last once there is a game, and where that prompts, after its end", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    if (location.search) Object.defineProperty(navigator, "userAgent", { value: "Firefox/140.0" });
  });
  const asked = () => page.evaluate(() => window.asked);
  await game.start();
  expect(await asked()).toBe(0);
  await game.play("f5d6");
  await expect.poll(asked).toBe(1);

  await game.open("?as-firefox");
  await game.press("Continue");
  await game.play("c3");
  await game.expectDiscs(5, 2);
  expect(await asked()).toBe(0);
  await game.press("Resign", "Really resign?");
  await expect.poll(asked).toBe(1);

  await game.press("Help", "How to play");
  await expect(game.dialog).toContainText(/iPhone.*own storage.*export them from My games/);
});
