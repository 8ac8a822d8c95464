import { cutOff, expectUsable } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES, SIZES } from "./support/game-page.ts";
import { reviewResult } from "./support/review.ts";

const NAMES = `&black=${"Щ".repeat(60)}&white=${"뷁".repeat(60)}`;

/** At each size nothing is cut off, and these parts are whole on the screen without scrolling. */
async function expectInView(game, parts) {
  for (const size of SIZES) {
    await game.page.setViewportSize(size);
    const hidden = await game.dialog.evaluate((dialog, selector) => {
      const body = dialog.querySelector(".dialog-body");
      body.scrollTo(0, 0);
      return [...dialog.querySelectorAll(selector)]
        .filter((part) => {
          const room = (body.contains(part) ? body : dialog).getBoundingClientRect();
          return part.getBoundingClientRect().bottom > Math.min(room.bottom, innerHeight) + 1;
        })
        .map((part) => part.className || part.tagName);
    }, parts);
    expect([...hidden, ...(await cutOff(game))], `${size.width}x${size.height}`).toEqual([]);
  }
}

for (const [language, colorScheme, names] of [
  ["en", null, NAMES],
  ["ko", "light", ""],
  ["uk", "dark", ""],
]) {
  test.describe(() => {
    test.use({ colorScheme });
    const alsoAxe = colorScheme ? `, and axe finds nothing in the ${colorScheme} theme` : "";
    test(`the review in ${language} fits every size${alsoAxe}`, async ({ game, page }) => {
      await game.open(`?lang=${language}#moves=${GAMES.fourPasses}${names}`);
      await reviewResult(page);
      await page.locator(".review-story summary").click();
      await expectInView(game, ".review-summary, .review-graph");
      if (colorScheme) await expectUsable(game);
      await page.locator(".review-turning .button").click();
      await page.locator(".review-choices button").last().click();
      await expectInView(game, ".felt, h3, .dialog-foot button");
      if (colorScheme) await expectUsable(game);
    });
  });
}
