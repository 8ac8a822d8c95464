import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a link shows its game, leaves the address bar, and outlives a reload", async ({
  game,
  page,
}) => {
  await game.open("#moves=F5D6c3");
  await game.expectDiscs(5, 2);
  expect(page.url()).toBe(game.url);
  await game.reload();
  await game.expectDiscs(5, 2);
  await game.press("Undo", "Undo", "Redo");
  await game.expectDiscs(3, 3);
  expect(await stored(page)).toEqual({});
  await game.press("My game");
  await expect(game.button("Start a game for two")).toBeVisible();
});

test("in an open tab a link changes nothing, and one button leads back", async ({ game, page }) => {
  await game.start("?lang=ko");
  await game.play("d3c3");
  const [board, before] = [await game.board(), await stored(page)];
  await page.goto(`${game.url}?lang=ko#moves=${GAMES.noPass}`);
  await expect(page.locator(".result")).toContainText("흑 34 : 백 30");
  await expect(page.locator(".tally")).toHaveCount(0);
  expect(page.url()).toBe(`${game.url}?lang=ko`);
  await game.press("내 판으로");
  expect(await game.board()).toBe(board);
  expect(await stored(page)).toEqual(before);
});

test("a move goes on from a link, and its result counts", async ({ game, page }) => {
  await game.open(`#moves=${GAMES.wipeout.slice(0, -2)}`);
  await game.play("h8");
  await expect(game.button("My game")).toHaveCount(0);
  expect((await game.tally())[0]).toEqual(["Black", "1", "0", "0"]);
  await page.goBack();
  await expect(game.button("Start a game for two")).toBeVisible();
});

for (const [moves, sentence] of [
  ["f5d6c3a8c4", "Move 4, “a8”, is not legal"],
  ["f5d6c3j3c4", "Move 4, “j3”, is not a square"],
]) {
  test(`the link ${moves} is refused and the game in play is untouched`, async ({ game, page }) => {
    await game.start();
    await game.play("d3");
    await page.goto(`${game.url}#moves=${moves}`);
    await expect(game.dialog).toContainText(sentence);
    await game.expectDiscs(4, 1);
    await game.press("Open the first 3 moves");
    await game.expectDiscs(5, 2);
    await game.press("My game");
    await game.expectDiscs(4, 1);
  });
}

test("a link past the limit is refused, and another kind of fragment is ignored", async ({
  game,
  page,
}) => {
  await game.open(`#moves=${"f5".repeat(100_000)}`);
  await expect(game.dialog).toContainText("The link is too long");
  await game.press("Close");
  await page.goto(`${game.url}#top`);
  await expect.poll(() => page.url()).toBe(game.url);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(game.button("Start a game for two")).toBeVisible();
});

test("messengers find a title, a description and a picture", async ({ game, page }) => {
  await game.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("title")).toContain("Reversi for Two");
  expect(await content("description")).toContain("two people");
  const name = (await content("image")).split("/").at(-1);
  expect((await page.request.get(game.url + name)).headers()["content-type"]).toBe("image/jpeg");
});
