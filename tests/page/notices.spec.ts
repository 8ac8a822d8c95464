// What the page says of itself: to whom, in which language, and over what.
import { holdBack } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";
import { reviewResult } from "./support/review.ts";

const notices = (page) => page.locator(".notice");

test("a notice follows a change of language, though its words must be fetched", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.open("#moves=f5d6c3&end=resign-white");
  await reviewResult(page);
  await game.press("Go through every move", "Next move", "Play from here");
  await expect(notices(page)).toContainText("The old one is in My games");
  const words = await holdBack(page, "ko.coach-*");
  await game.press("Language", "한국어");
  await words.asked;
  await expect(notices(page)).toContainText("The old one is in My games");
  await expect(notices(page)).toHaveAttribute("lang", "en");
  words.release();
  await expect(notices(page)).toContainText("내 대국");
  await expect(notices(page)).toHaveAttribute("lang", "ko");
});

test("time that runs low, and then out, is told over the help", async ({ game, page }) => {
  await game.freezeTime();
  await game.start("", { "seconds-0": 60, "seconds-1": 60 });
  await game.play("f5");
  await game.press("Help");
  const status = game.dialog.getByRole("status");
  await status.waitFor({ state: "attached" });
  await game.wait(51_000);
  await expect(status).toContainText(/White.*0:10/);
  await game.wait(60_000);
  await expect(status).toHaveText("White ran out of time. Black wins");
  await page.goBack();
  await expect(page.locator(".result")).toContainText("White ran out of time");
  await expect(notices(page)).toHaveCount(0);
});

test("face to face, a notice is at its reader's edge, and one for both is at each", async ({
  game,
  page,
}) => {
  const shown = () =>
    notices(page).evaluateAll((all) =>
      all.map((notice) => {
        const { top, bottom } = notice.getBoundingClientRect();
        const edge = top < 20 ? "top" : bottom > innerHeight - 20 ? "bottom" : "middle";
        return `${notice.lang} ${edge} ${getComputedStyle(notice).rotate}`;
      }),
    );
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async () => {};
  });
  await game.freezeTime();
  const settings = { "face-to-face": 1, "language-0": "ko", "language-1": "uk" };
  await game.open("#moves=f5d6c3&end=resign-white", settings);
  await game.press("링크 복사");
  await expect.poll(shown).toEqual(["ko bottom none"]);
  await game.press("Копіювати посилання");
  await expect.poll(shown).toEqual(["uk top 180deg"]);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.press("자리 바꾸기");
  await expect.poll(shown).toEqual(["uk bottom none", "ko top 180deg"]);
  // The dialog is upside down, and the notice with it.
  await game.press("메뉴", "도움말");
  await expect.poll(shown).toEqual(["ko top none"]);
});
