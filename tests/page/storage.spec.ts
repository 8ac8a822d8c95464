import { expect, test } from "./support/fixtures.ts";
import { GAMES, GamePage } from "./support/game-page.ts";

/** The moves of every game on the device, in play or kept, in order. */
function storedLines(page) {
  return page.evaluate(async () => {
    const texts = Object.values({ ...localStorage });
    if ((await indexedDB.databases()).length > 0) {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("reversi"));
      const kept = await done(database.transaction("games").objectStore("games").getAll());
      texts.push(...kept.map(({ text }) => text));
      database.close();
    }
    return texts.flatMap((text) => /^moves (.*)$/m.exec(text)?.[1] ?? []).sort();
  });
}

async function newTab(game) {
  const other = new GamePage(await game.page.context().newPage(), game.url);
  await other.open();
  return other;
}

test("a reload returns to the board, with the whole history", async ({ game }) => {
  await game.start("", { study: 1 });
  await game.play(`${GAMES.blackPasses}e3`);
  const latest = await game.board();
  await game.press("Undo");
  await game.reload();
  await expect(game.message).toContainText("Black has no move and passes");
  await game.press("Redo");
  expect(await game.board()).toBe(latest);
  for (let moves = 9; moves > 0; moves--) await game.press("Undo");
  await game.expectDiscs(2, 2);
});

test("a later visit offers to continue", async ({ game }) => {
  await game.start();
  await game.play("f5d6c3");
  await game.page.close();
  const later = await newTab(game);
  await later.press("Continue");
  await later.expectDiscs(5, 2);
});

test("a new game, or playing on from a link, sets the old one aside", async ({ game, page }) => {
  await game.start();
  await game.play("f5d6");
  await game.press("Home", "Start a game for two");
  await game.play("d3");
  await game.press("New game", "Start new game");
  await game.play("c4");
  await page.goto(`${game.url}#moves=e6f4`);
  await game.expectDiscs(3, 3);
  await game.play("c3");
  await expect.poll(() => storedLines(page)).toEqual(["c4", "d3", "e6f4c3", "f5d6"]);
  expect(await page.evaluate(() => Object.keys(localStorage).length)).toBe(2);
});

test("two tabs that go on from one game keep a game each", async ({ game, page }) => {
  await game.start();
  await game.play("f5");
  const other = await newTab(game);
  await other.press("Continue");
  await other.play("d6");
  await expect.poll(() => storedLines(page)).toEqual(["f5d6"]);
  await game.reload();
  await game.expectDiscs(4, 1);
  await game.play("f6e6");
  await other.play("c3");
  await expect.poll(() => storedLines(page)).toEqual(["f5d6c3", "f5f6e6"]);
  for (const [tab, last] of [
    [game, "e6"],
    [other, "c3"],
  ]) {
    await tab.reload();
    expect(await tab.squaresWith("data-last")).toEqual([last]);
  }
});

test("a game set aside by another tab goes on here, and is stored once", async ({ game, page }) => {
  await game.start();
  await game.play("f5");
  const other = await newTab(game);
  await other.press("Start a game for two");
  await other.play("d3");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).length)).toBe(2);
  await expect.poll(() => storedLines(page)).toEqual(["d3", "f5"]);
  await game.play("d6");
  await expect.poll(() => storedLines(page)).toEqual(["d3", "f5d6"]);
});

test("a setting reaches the other tabs", async ({ game, page }) => {
  await game.start();
  const other = await newTab(game);
  await other.press("Options", "More");
  await other.page.getByLabel("Study together").check();
  await page.bringToFront();
  await expect(game.button("Redo")).toBeVisible();
});

test("with storage full, play goes on and the page says so once", async ({ game, page }) => {
  await game.start();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.play("f5");
  const notice = page.getByRole("status");
  await expect(notice).toContainText("can’t save");
  await game.button("Close", notice).click();
  await game.play("d6c3");
  await game.expectDiscs(5, 2);
  await expect(notice).toBeEmpty();
  await game.reload();
  await game.expectDiscs(5, 2);
  await game.press("New game", "Start new game");
  await expect.poll(() => storedLines(page)).toEqual(["f5d6c3"]);
});

test("with storage forbidden, a whole game is played", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await game.start();
  await game.play(GAMES.wipeout);
  await expect(page.getByText("can’t save")).toHaveCount(1);
  await game.press("Play again");
  await game.expectDiscs(2, 2);
});

for (const [kind, change, reason] of [
  ["damaged", ["moves f5d6", "moves f5a1"], "Move 2, “a1”"],
  ["cut short", ["done", ""], "breaks off"],
  ["newer", ["reversi-game 1", "reversi-game 99"], "newer version"],
]) {
  test(`a save that is ${kind} is explained and left untouched`, async ({ game, page }) => {
    await game.start();
    await game.play("f5d6");
    const [key, text] = await page.evaluate(([from, to]) => {
      const key = Object.keys(localStorage).find((name) => name.includes("game:"));
      localStorage[key] = localStorage[key].replace(from, to);
      return [key, localStorage[key]];
    }, change);
    const later = await newTab(game);
    await expect(later.page.getByRole("status")).toContainText(reason);
    await later.press("Start a game for two");
    await later.play("d3");
    // The first tab still has its own good copy, and stores it beside the bad one.
    await game.reload();
    await game.play("c3");
    await game.press("Home", "Start a game for two");
    await expect.poll(() => storedLines(page)).toContain("f5d6c3");
    expect(await page.evaluate((key) => localStorage[key], key)).toBe(text);
  });
}

test("settings that cannot be read are explained once and copied aside", async ({ game, page }) => {
  await game.open("", { "from-the-future": 1 });
  await expect(page.getByRole("status")).toContainText("Your options can’t be read");
  await game.reload();
  await expect(page.getByRole("status")).toBeEmpty();
  await game.press("한국어");
  await expect(game.button("둘이서 시작")).toBeVisible();
  expect(await page.evaluate(() => localStorage["reversi:unreadable-settings"])).toContain(
    "from-the-future 1",
  );
});
