import { cutOff, expectUsable } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES, SIZES } from "./support/game-page.ts";
import { reviewResult } from "./support/review.ts";

const NAMES = `&black=${"Щ".repeat(60)}&white=${"뷁".repeat(60)}`;
const SHORT_PHONES = [
  { width: 375, height: 600 },
  { width: 320, height: 520 },
];
const WIDE = { width: 1280, height: 720 };

/** At each size nothing is cut off, and these parts are whole and uncovered without scrolling. */
async function expectInView(game, sizes, parts) {
  for (const size of sizes) {
    await game.page.setViewportSize(size);
    await expect(game.page.locator(".review-wide")).toHaveCount(Number(size.width >= 1000));
    const hidden = await game.dialog.evaluate((dialog, selector) => {
      for (const page of dialog.querySelectorAll(".review-page, .review-move")) page.scrollTo(0, 0);
      return [...dialog.querySelectorAll(selector)]
        .filter((part) => {
          const { x, width, top, bottom } = part.getBoundingClientRect();
          const isHit = (y) => part.contains(document.elementFromPoint(x + width / 2, y));
          return !isHit(top + 2) || !isHit(bottom - 2);
        })
        .map((part) => part.ariaLabel || part.className || part.tagName);
    }, parts);
    expect([...hidden, ...(await cutOff(game))], `${size.width}x${size.height}`).toEqual([]);
  }
}

const MOVE_PARTS = ".review-stage, .review-reason h3, :is(.review-lines, .review-controls) button";

async function openMove(page) {
  await page.setViewportSize(SHORT_PHONES[0]);
  await page.locator(".review-turning .button").click();
}

test("on a short phone, nothing covers a move's controls", async ({ game, page }) => {
  await game.open("?lang=uk#moves=e6f6c4c5c6d6g6g7h8");
  await reviewResult(page);
  await openMove(page);
  await expect(page.locator(".review-choices button")).toHaveCount(2);
  await expectInView(game, SHORT_PHONES, MOVE_PARTS);
  await page.locator(".review-choices button").last().click();
  await expectInView(game, SHORT_PHONES, MOVE_PARTS);
});

for (const [language, colorScheme, names] of [
  ["en", null, NAMES],
  ["ko", "light", ""],
  ["uk", "dark", ""],
]) {
  test.describe(() => {
    test.use({ colorScheme });
    const alsoAxe = colorScheme ? `, and axe finds nothing in the ${colorScheme} theme` : "";
    const title = `the review in ${language} fits every size${alsoAxe}`;
    test(title, { tag: "@long" }, async ({ game, page }) => {
      const sizes = [WIDE, { width: 1024, height: 768 }, ...SIZES.slice(0, -1), ...SHORT_PHONES];
      await game.open(`?lang=${language}#moves=${GAMES.fourPasses}${names}`);
      await reviewResult(page);
      await page.locator(".review-story summary").click();
      await expectInView(game, sizes, ".review-summary, .review-takeaway:first-child b");
      if (colorScheme) await expectUsable(game);
      await openMove(page);
      await expectInView(game, sizes.slice(2), MOVE_PARTS);
      if (colorScheme) await expectUsable(game);
      await expectInView(game, sizes.slice(0, 2), MOVE_PARTS);
      if (colorScheme) await expectUsable(game);
    });
  });
}
