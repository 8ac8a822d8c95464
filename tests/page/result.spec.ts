import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";

for (const [name, heading, discs, blackRow] of [
  ["noPass", "🏆 흑 승리흑 34 : 백 30", [34, 30], "100"],
  ["fourPasses", "🏆 백 승리흑 15 : 백 49", [15, 49], "010"],
  ["draw", "🤝 무승부흑 32 : 백 32", [32, 32], "001"],
  ["wipeout", "🏆 흑 승리흑 13 : 백 0빈칸을 더한 대회 점수: 64–0", [13, 0], "100"],
  ["blocked", "🏆 백 승리흑 2 : 백 60빈칸을 더한 대회 점수: 2–62", [2, 60], "010"],
]) {
  const tag = ["fourPasses", "blocked"].includes(name) ? "@long" : [];
  test(`the game "${name}" is scored and tallied`, { tag }, async ({ game, page }) => {
    await game.start("?lang=ko");
    await game.play(GAMES[name]);
    await expect(page.locator(".result")).toHaveText(heading);
    await game.expectDiscs(...discs);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("table", { name: "오늘 전적" })).toBeVisible();
    expect((await game.tally())[0]).toEqual(["흑", ...blackRow]);
    if (name !== "noPass") return;
    await game.press("대국 통계");
    await expect(game.dialog).toContainText("뒤집은 돌: 134");
    await expect(game.dialog).toContainText("대국 상태: 흑 승리");
  });
}

test("the tally counts each game once, through undo, reloads and the title", async ({ game }) => {
  await game.freezeTime();
  await game.start("?lang=ko");
  await game.play(GAMES.wipeout);
  await game.press("무르기");
  await game.play("h8");
  await game.reload();
  expect(await game.tally()).toEqual([
    ["흑", "1", "0", "0"],
    ["백", "0", "1", "0"],
  ]);

  await game.press("한 판 더");
  await game.expectDiscs(2, 2);
  await game.play("d3");
  await game.press("기권", "정말 기권?", "무르기");
  await game.expectDiscs(4, 1);
  await game.press("무르기", "기권", "정말 기권?", "타이틀", "둘이서 시작");
  await game.reload();
  await game.press("기권", "정말 기권?");
  expect(await game.tally()).toEqual([
    ["흑", "1", "2", "0"],
    ["백", "2", "1", "0"],
  ]);
});

test("a result taken back is off the tally, and another tab starts from none", async ({
  game,
  context,
}) => {
  await game.start("?lang=ko");
  await game.play(GAMES.wipeout);
  const other = new game.constructor(await context.newPage(), game.url);
  await game.press("무르기");
  await other.open("?lang=ko");
  // Each then draws a game, so that a tally is shown.
  for (const tab of [other, game]) {
    await tab.page.goto(`${game.url}?lang=ko#moves=${GAMES.draw.slice(0, -2)}`);
    await tab.play(GAMES.draw.slice(-2));
    expect((await tab.tally())[0]).toEqual(["흑", "0", "0", "1"]);
  }
});
