import { centreOf, fingers } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ hasTouch: true, isMobile: true, hasty: true });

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

test("the disc is painted and stored as the finger lifts, and the cards follow", async ({
  game,
  page,
}) => {
  await game.start();
  await page.evaluate(() => {
    const [canvas, square] = [".board canvas", "[data-square=d3]"].map((it) =>
      document.querySelector(it),
    );
    const [board, box] = [canvas, square].map((it) => it.getBoundingClientRect());
    const spot = [box.x - board.x + box.width * 0.75, box.y - board.y + box.height / 2];
    addEventListener("pointerup", () => {
      window.atLifting = {
        disc: square.dataset.disc,
        isDark: canvas.getContext("2d").getImageData(...spot, 1, 1).data[1] < 60,
        isStored: Object.values(localStorage).some((text) => text.includes("d3")),
        count: document.querySelector(".card-count").textContent,
      };
    });
  });
  await game.square("d3").tap();
  await expect(game.card("black")).toHaveText("Black 4");
  const expected = { disc: "black", isDark: true, isStored: true, count: "2" };
  expect(await page.evaluate(() => atLifting)).toEqual(expected);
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
  await expect(game.square("d4")).toContainClass("preview");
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

for (const [how, drift] of [
  ["resting", 0],
  ["resting and drifting", 40],
]) {
  test(`a thumb ${how} on the margin blocks no move and no button`, async ({ game }) => {
    await game.start();
    const hand = await fingers(game);
    const thumb = [4, 150 + drift];
    await hand.down([4, 150]);
    for (const part of drift ? [0.5, 1] : []) await hand.move([4, 150 + drift * part]);
    for (const [target, black, white] of [
      [game.square("d3"), 4, 1],
      [game.square("c3"), 3, 3],
      [game.button("Undo"), 4, 1],
    ]) {
      hand.after(500);
      const [x, y] = await centreOf(target);
      await hand.down(thumb, [x, y]);
      // No finger is perfectly still, and two that move apart are nearly a pinch.
      await hand.move(thumb, [x + 3, y + 3]);
      await hand.lift(1, [x + 3, y + 3]);
      await game.expectDiscs(black, white);
    }
    await hand.up();
    await game.expectDiscs(4, 1);
  });
}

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
