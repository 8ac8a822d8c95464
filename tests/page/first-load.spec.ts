// A newcomer gets only the table, and the rest of the page follows.
import { holdBack } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";

const KEY = /\b[a-z-]{3,}\.[a-z-]{3,}/;

/** All that is shown, named or said. */
const words = (page) =>
  page.evaluate(() => {
    const names = [...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
    const texts = [...document.querySelectorAll("#app *")].map((it) => it.firstChild?.data ?? "");
    return [...names, ...texts].join("\n");
  });

test("cut off before the first move, a game is played to its end, and the rest comes later", async ({
  game,
  page,
  context,
}) => {
  await game.freezeTime();
  await game.open();
  await context.setOffline(true);
  const seen = [await words(page)];
  await game.press("Start a game for two");
  for (const step of [
    () => game.play("a1"),
    () => game.play(GAMES.blackPasses),
    ...["s", "m", "l", "u", "r"].map((key) => () => game.square("a1").press(key)),
    () => game.press("Resign"),
    () => game.press("Really resign?"),
    () => game.press("Undo"),
  ]) {
    await step();
    seen.push(await words(page));
  }
  await game.press("Menu");
  await expect(page.getByRole("status")).toContainText("couldn’t be loaded");
  await game.press("Home", "Start a game for two");
  await game.play(GAMES.wipeout);
  await expect(game.message).toHaveText("Black wins");
  seen.push(await words(page));
  expect(seen.join("\n").match(KEY)?.[0]).toBeUndefined();

  await game.wait(600);
  await context.setOffline(false);
  await expect(page.locator(".result")).toContainText("Black 13 : White 0");
  await game.press("Menu");
  await expect(game.dialog).toBeVisible();
});

test("a dialog that is asked for before the rest has come says that it is loading", async ({
  game,
  page,
}) => {
  const { release } = await holdBack(page, "rest-*.js");
  await game.open();
  await game.press("Help");
  await expect(page.getByRole("status")).toContainText("Loading");
  release();
  await expect(game.button("Rules")).toBeVisible();
  await expect(page.getByRole("status")).toBeEmpty();
});
