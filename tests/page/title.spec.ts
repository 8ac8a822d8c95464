import { holdBack } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";

test("the title has its name, four rules and one button that starts a game", async ({
  game,
  page,
}) => {
  await game.open("?lang=ko");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("오셀로 · 리버시 (2인용)");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await expect(page.locator("[data-square]")).toHaveCount(0);
  await expect(game.button("이어서 두기")).toHaveCount(0);
  await game.press("둘이서 시작");
  expect(await game.board()).toBe(`${"-".repeat(27)}OX------XO${"-".repeat(27)}`);
});

test("Continue stands above Start while a game is unfinished", async ({ game }) => {
  await game.start("?lang=ko");
  await game.play("f5d6");
  const board = await game.board();
  await game.press("타이틀");
  const resume = await game.button("이어서 두기").boundingBox();
  expect(resume.y + resume.height).toBeLessThan((await game.button("둘이서 시작").boundingBox()).y);
  await game.press("이어서 두기");
  expect(await game.board()).toBe(board);
  await game.press("타이틀", "둘이서 시작");
  await game.expectDiscs(2, 2);
});

for (const [locale, title] of [
  ["uk-UA", "Реверсі (Отелло)"],
  ["ko-KR", "오셀로 · 리버시 (2인용)"],
  ["fr-FR", "Reversi for Two"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser set to ${locale} gets "${title}"`, async ({ game, page }) => {
      await game.open("?lang=xx");
      await expect(page).toHaveTitle(title);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    });
  });
}

test("the language changes in a game without touching it, and is remembered", async ({
  game,
  page,
}) => {
  await game.start("?lang=en");
  await game.play("f5d6");
  const board = await game.board();
  await game.press("Language", "Українська");
  await expect(game.message).toHaveText("Хід: Чорні");
  await expect(page.locator("html")).toHaveAttribute("lang", "uk");
  expect(await game.board()).toBe(board);
  await expect.poll(() => page.url()).toBe(game.url);
  await game.reload();
  await expect(game.message).toHaveText("Хід: Чорні");
  await page.goBack();
  await expect(page.getByText("Класична настільна гра стратегії")).toBeVisible();
});

test("a language that cannot be fetched says so, and works at the next try", async ({
  game,
  page,
}) => {
  await game.open();
  await page.route("**/ko.play*", (route) => route.abort(), { times: 1 });
  await game.press("한국어");
  await expect(page.getByRole("status")).toContainText("couldn’t be loaded");
  await game.press("한국어");
  await expect(game.button("둘이서 시작")).toBeVisible();
});

test("a seat's language does not cancel the page's, which is still on its way", async ({
  game,
  page,
}) => {
  await game.open("", { "face-to-face": 1 });
  const korean = await holdBack(page, "ko.play*");
  await game.press("한국어", "Options");
  await korean.asked;
  const seat = game.dialog.getByRole("combobox").first();
  await seat.selectOption("Українська");
  await page.waitForFunction(() => localStorage["reversi:settings"].includes("language-0 uk"));
  await page.keyboard.press("Escape");
  korean.release();
  await expect(game.button("둘이서 시작")).toBeVisible();
});
