import { archived, rows } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES, GamePage } from "./support/game-page.ts";

/** The moves of every game on the device, in play or kept, in order. */
async function storedLines(page) {
  const loose = await page.evaluate(() => Object.values({ ...localStorage }));
  const texts = [...(await archived(page)).map(({ text }) => text), ...loose];
  const byId = new Map(texts.map((text) => [/^id .*/m.exec(text)?.[0] ?? text, text]));
  return [...byId.values()].flatMap((text) => /^moves (.*)$/m.exec(text)?.[1] ?? []).sort();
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
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).length)).toBe(2);
});

test("two tabs show one game, at its latest move", async ({ game, page }) => {
  await game.start("", { study: 1 });
  await game.play("f5");
  const other = await newTab(game);
  await other.press("Continue");
  await other.play("d6c3");
  await game.expectDiscs(5, 2);
  await game.reload();
  await game.press("Undo");
  await other.expectDiscs(3, 3);
  await other.press("Redo");
  await expect.poll(() => storedLines(page)).toEqual(["f5d6c3"]);
  await game.press("Menu", "My games");
  await expect(rows(game)).toHaveText([/In play\s+Unfinished, 3 moves/]);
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

test("with storage full, the page says so once and loses no move", async ({ game, page }) => {
  await game.start();
  await game.play("e6f6c4");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.play("c5c6d6");
  const notice = page.getByRole("status");
  await expect(notice).toContainText("can’t save");
  await game.button("Close", notice).click();
  await game.play("g6g7h8");
  await game.expectDiscs(13, 0);
  await expect(notice).toBeEmpty();
  await expect.poll(async () => (await archived(page))[0]?.text).toContain(GAMES.wipeout);
  await game.reload();
  await game.expectDiscs(13, 0);
  await page.close();
  const later = await newTab(game);
  await expect(later.button("Continue")).toHaveCount(0);
  await later.press("My games");
  await expect(rows(later)).toHaveText([/Black wins/]);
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
  await game.play("f5");
  await game.press("New game");
  await expect(game.dialog).toContainText("the unfinished game will be lost");
});

for (const [kind, change, reason] of [
  ["damaged", ["moves f5d6", "moves f5a1"], "Move 2, “a1”"],
  ["cut short", ["done", ""], "breaks off"],
  ["newer", ["reversi-game 2", "reversi-game 99"], "newer version"],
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
  await game.open("", { theme: "plaid" });
  await expect(page.getByRole("status")).toContainText("Your options can’t be read");
  await game.reload();
  await expect(page.getByRole("status")).toBeEmpty();
  await game.press("한국어");
  await expect(game.button("둘이서 시작")).toBeVisible();
  expect(await page.evaluate(() => localStorage["reversi:unreadable-settings"])).toContain(
    "theme plaid",
  );
});
