// Hints from the real engine. What they say is the coach's to test.
import { axeFaults } from "./support/axe.ts";
import { holdBack, saveInPlay } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";
import { nameOf } from "./support/review.ts";

const hinted = (page) => page.locator("[data-square]:has(.hint-ring)");

test("one player gets the idea, then the square, and the review marks the move", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.start();
  await expect(game.button("Hint")).toHaveCount(0);
  await game.press("Menu", "Options");
  await game.dialog.getByRole("group", { name: "Player 2" }).getByLabel("Hint button").check();
  await game.press("Close");
  await expect(game.button("Hint")).toBeDisabled();
  await game.play("f5");
  expect(fetched.filter((url) => /engine|worker|coach/.test(url))).toEqual([]);

  await game.press("Hint");
  await game.button("Where?").waitFor();
  const idea = await game.message.textContent();
  await expect(hinted(page)).toHaveCount(0);
  const felt = page.locator(".board-slot .felt");
  const lit = (await felt.getAttribute("data-marks")).match(/\d+/g).map(nameOf);
  await game.press("Where?");
  const square = await hinted(page).getAttribute("data-square");
  expect(lit).toHaveLength(16);
  expect(lit).toContain(square);
  await expect(felt).not.toHaveAttribute("data-marks");
  expect(await game.squaresWith("data-legal")).toContain(square);
  expect(idea).not.toContain(square);
  await expect(game.message).toContainText(square);
  await game.play(square);
  await expect(hinted(page)).toHaveCount(0);
  await expect(game.message).toHaveText("Black to move");
  await game.reload();
  expect(await saveInPlay(page)).toContain("\nhinted 2\n");
  await game.press("Menu", "Review");
  await expect(game.dialog.getByText("With a hint").first()).toBeVisible();
});

for (const [colorScheme, theme] of [
  ["light", 1],
  ["dark", 2],
]) {
  test(`H asks, is heard and leads to the square (${colorScheme})`, async ({ game, page }) => {
    await game.start("", { "hints-0": 1, theme });
    const heard = page.locator("[data-announcer]");
    await page.keyboard.press("h");
    await game.button("Where?").waitFor();
    await expect(heard).toHaveText(await game.message.textContent());
    await page.keyboard.press("h");
    await expect(hinted(page)).toBeFocused();
    await expect(hinted(page)).toHaveAccessibleName(/, hint$/);
    await expect(heard).toHaveText(await game.message.textContent());
    expect(await axeFaults(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await game.expectDiscs(4, 1);
  });
}

test("face to face, a hint is on its player's side and in their language", async ({
  game,
  page,
}) => {
  await game.start("", { "face-to-face": 1, "hints-1": 1, "language-1": "ko" });
  await game.play("f5");
  await expect(game.button("Hint")).toHaveCount(0);
  await game.press("힌트", "어디에?");
  const square = await hinted(page).getAttribute("data-square");
  await expect(game.message).toHaveText([RegExp(`${square}.*[가-힣]`), "White to move"]);
});

test("a hint that comes after the move is dropped", async ({ game, page }) => {
  const engine = await holdBack(page, "engine-*.wasm");
  await game.start("", { "hints-0": 1, "hints-1": 1 });
  await game.press("Hint");
  await engine.asked;
  await game.play("f5");
  await expect(game.message).toHaveText("White to move");
  await game.press("Hint");
  engine.release();
  await game.press("Where?");
  await expect(hinted(page)).toHaveAttribute("data-square", /f4|d6|f6/);
  expect(await saveInPlay(page)).not.toContain("hinted");
});

test("without the engine it says so, and the game goes on to its end", async ({ game, page }) => {
  await page.route("**/engine-*.wasm", (route) => route.abort());
  await game.start("", { "hints-0": 1 });
  await game.press("Hint");
  await expect(game.message).toHaveText("The hint couldn’t be loaded.");
  await expect(game.button("Try again")).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
  await game.play(GAMES.wipeout);
  expect((await game.tally())[0]).toEqual(["Black", "1", "0", "0"]);
});
