import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";

test.use({ hasTouch: true, isMobile: true, hasty: true });

/** Touches carry their own time, so that a slow machine cannot stretch a double tap. */
async function fingers(game) {
  const session = await game.page.context().newCDPSession(game.page);
  let seconds = Date.now() / 1000 + 1;
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      timestamp: seconds,
    });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    after(ms) {
      seconds += ms / 1000;
    },
    async tap(point) {
      await this.down(point);
      await this.up();
    },
  };
}

test("a second tap on the same spot within 400 ms is ignored in silence", async ({ game }) => {
  await game.start();
  const hand = await fingers(game);
  const [d3, box] = [await game.centre("d3"), await game.square("d3").boundingBox()];
  await hand.tap([box.x + 3, d3[1]]);
  hand.after(150);
  // Just over the line, on c3, where White could play.
  await hand.tap([box.x - 3, d3[1]]);
  hand.after(200);
  await hand.tap(d3);
  await game.expectDiscs(4, 1);
  await expect(game.message).toHaveText("White to move");
  hand.after(100);
  await hand.tap(d3);
  await expect(game.message).toContainText("You can’t play there");
  await hand.tap(await game.centre("c3"));
  await game.expectDiscs(3, 3);
});

test("a second finger is ignored", async ({ game }) => {
  await game.start();
  const hand = await fingers(game);
  const [d3, c3] = [await game.centre("d3"), await game.centre("c3")];
  await hand.down(d3);
  await hand.down(d3, c3);
  await hand.up();
  await game.expectDiscs(4, 1);
  await expect(game.message).toHaveText("White to move");
});

test("a long press previews and plays, and sliding off cancels", async ({ game, page }) => {
  await game.start();
  const hand = await fingers(game);
  const [x, y] = await game.centre("d3");
  await hand.down([x, y]);
  await expect(game.square("d4")).toContainClass("preview");
  await hand.move(await game.centre("c4"));
  await expect(page.locator(".preview")).toHaveCount(0);
  await hand.up();
  await game.expectDiscs(2, 2);
  await hand.down([x - 15, y - 15]);
  await page.waitForTimeout(1200);
  hand.after(1200);
  await hand.move([x + 15, y + 15]);
  await hand.up();
  await game.expectDiscs(4, 1);
  await expect(game.message).toHaveText("White to move");
  expect(await page.evaluate(() => [String(getSelection()), visualViewport.scale])).toEqual([
    "",
    1,
  ]);
});

test("a double tap on the last move presses nothing on the result screen", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 520 });
  await game.open(`#moves=${GAMES.wipeout.slice(0, -2)}`);
  const hand = await fingers(game);
  const [x, y] = await game.centre("h8");
  await hand.tap([x, y]);
  await page.locator(".result").waitFor();
  const under = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).textContent,
    [x, y],
  );
  expect(under).toBe("Home");
  hand.after(350);
  await hand.tap([x, y]);
  await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
  await expect(page.locator(".result")).toBeVisible();
});

test("playing on from a link by touch puts no focus ring on the board", async ({ game, page }) => {
  await game.open("#moves=f5d6");
  await game.square("c3").tap();
  await game.expectDiscs(5, 2);
  await expect(page.locator(":focus-visible")).toHaveCount(0);
});

test("a screen reader's click, with no pointer, plays", async ({ game }) => {
  await game.start();
  await game.square("f5").dispatchEvent("click");
  await game.expectDiscs(4, 1);
});
