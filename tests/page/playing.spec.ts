import { expect, test } from "./support/fixtures.ts";
import { GAMES, RETURNING } from "./support/game-page.ts";

const ILLEGAL = "둘 수 없는 곳이에요 — 상대 돌을 끼워야 해요";

test("dots, the last move, its flips, the cards and the move number", async ({ game, page }) => {
  await game.start("?lang=uk");
  expect(await game.squaresWith("data-legal")).toEqual(["d3", "c4", "f5", "e6"]);
  await expect(page.locator(".square.dot")).toHaveCount(4);
  await expect(game.message).toHaveText("Хід: Чорні");
  await expect(page.locator(".move-number b")).toHaveText("1");
  await expect(game.card("black")).toHaveCSS("border-top-color", "rgb(132, 212, 14)");

  await game.play("d3");
  expect(await game.squaresWith("data-last")).toEqual(["d3"]);
  await expect(page.locator(".square.flipped")).toHaveAttribute("data-square", "d4");
  await expect(game.card("black")).toHaveText("Чорні 4");
  await expect(game.card("white")).toHaveText("Білі 1");
  await expect(game.card("white")).toHaveAttribute("aria-current", "true");
  await expect(game.card("black")).not.toHaveAttribute("aria-current");
  await expect(page.locator(".move-number b")).toHaveText("2");

  await game.play("c5");
  await expect(page.locator(".square.flipped")).toHaveAttribute("data-square", "d5");
});

for (const square of ["a1", "d4"]) {
  test(`a tap on ${square} is refused and changes nothing`, async ({ game }) => {
    await game.freezeTime();
    await game.start("?lang=ko");
    const board = await game.board();
    await game.play(square);
    await expect(game.message).toHaveText(ILLEGAL);
    await expect(game.square(square).locator(".refusal")).toHaveCSS(
      "border-top-color",
      "rgb(255, 51, 51)",
    );
    expect(await game.board()).toBe(board);
    await game.wait(2500);
    await expect(game.message).toHaveText("흑 차례예요");
    await expect(game.square(square).locator(".refusal")).toHaveCount(0);
  });
}

test("a pass does not end the game, and stays in view until the next move", async ({ game }) => {
  await game.freezeTime();
  await game.start("?lang=ko");
  await game.play(GAMES.blackPasses);
  await game.expectDiscs(8, 4);
  await game.wait(60_000);
  await expect(game.message).toContainText("흑 한 수 쉼 — 둘 곳이 없어요");
  await expect(game.card("black").getByText("쉼")).toBeVisible();
  await expect(game.card("white")).toHaveAttribute("aria-current", "true");
  await game.play("h8");
  await expect(game.message).toHaveText(ILLEGAL);
  await game.wait(2500);
  await expect(game.message).toContainText("흑 한 수 쉼");
  await game.play("e3");
  await expect(game.message).toHaveText("흑 차례예요");
  await expect(game.card("black").getByText("쉼")).toHaveCount(0);
});

test("undo goes back across a pass to the mover, with every figure as it was", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.start("?lang=ko", RETURNING);
  await page.mouse.move(0, 0);
  const everything = async () => [await game.board(), await page.locator("main").innerText()];
  const earlier = [];
  for (const move of `${GAMES.blackPasses}e3`.match(/../g)) {
    earlier.push(await everything());
    await game.play(move);
  }
  for (const view of earlier.reverse()) {
    await game.press("무르기");
    expect(await everything()).toEqual(view);
  }
  await expect(game.button("무르기")).toBeDisabled();
});

test("New game asks once, and only when a game is under way", async ({ game, page }) => {
  await game.start("?lang=ko");
  await game.press("새 판");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.play("d3");
  await game.press("새 판", "계속 두기");
  await game.expectDiscs(4, 1);
  await game.press("새 판");
  await page.keyboard.press("Escape");
  await expect(game.button("새 판")).toBeFocused();
  await game.press("새 판", "새 판 시작");
  await game.expectDiscs(2, 2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("resigning takes a second press, and time, a move or an undo disarms it", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.start("?lang=ko");
  await game.play("d3");
  for (const disarm of [() => game.wait(2500), () => game.play("c3"), () => game.press("무르기")]) {
    await game.press("기권");
    await expect(game.button("정말 기권?")).toBeVisible();
    await disarm();
    await expect(game.button("기권")).toBeVisible();
  }
  await game.press("기권");
  await expect(game.message).toContainText("백이 기권할까요?");
  await game.wait(2400);
  await game.press("정말 기권?");
  await expect(page.locator(".result")).toHaveText("🏆 흑 승리백 기권흑 4 : 백 1");
});

test("statistics are one tap away on a phone and beside the board on a wide screen", async ({
  game,
  page,
}) => {
  await game.start("?lang=uk");
  await game.press("Статистика гри");
  for (const line of ["Поточний хід: 0", "Захоплено фішок: 0", "Статус гри: В процесі"]) {
    await expect(game.dialog.getByText(line)).toBeVisible();
  }
  await game.press("Закрити");
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.play("d3c3b3");
  const panel = page.getByRole("region", { name: "Статистика гри" });
  await expect(panel).toContainText("Поточний хід: 3");
  await expect(panel).toContainText("Захоплено фішок: 3чорними 2 · білими 1");
  const board = await page.getByRole("grid").boundingBox();
  expect((await panel.boundingBox()).x).toBeGreaterThan(board.x + board.width);
});

test("Back closes the top dialog, then leaves the board, and never undoes", async ({
  game,
  page,
}) => {
  await game.start();
  await game.play("d3c3");
  await game.press("Menu", "Options");
  await game.button("Language", game.dialog).click();
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(page.locator("dialog")).toHaveCount(left);
  }
  await game.press("New game");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await game.expectDiscs(3, 3);
  await page.goBack();
  await game.press("Continue");
  await game.expectDiscs(3, 3);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("dialogs opened and closed faster than the history moves leave Back right", async ({
  game,
  page,
}) => {
  await game.start("", RETURNING);
  await page.evaluate(async () => {
    for (const name of ["Menu", "Close", "Language", "Close", "Menu"]) {
      document.querySelector(`[aria-label="${name}"]`).click();
      await Promise.resolve();
    }
  });
  await page.waitForFunction(() => history.state.stack.length === 2);
  await expect(game.dialog).toContainText("Options");
  await game.press("Close");
  await page.waitForFunction(() => history.state.stack.length === 1);
  await page.goBack();
  await expect(game.button("Start a game for two")).toBeVisible();
});
