// Two friends who are apart, each with a browser of their own.
import { expectUsable, rows } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES, GamePage } from "./support/game-page.ts";

// A stand-in for the share sheet, which keeps what it was given.
function mockShareSheet() {
  navigator.share = async ({ url }) => {
    window.shared = url;
  };
}

async function sendMove(player) {
  await player.press("Send your move");
  return player.page.evaluate(() => window.shared);
}

test("a whole game by link is one game on each side", async ({ game, page, browser }) => {
  const abroad = await browser.newContext({
    locale: "en-GB",
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  const friend = new GamePage(await abroad.newPage(), game.url);
  for (const player of [game, friend]) await player.page.addInitScript(mockShareSheet);
  await game.start();
  await game.press("Menu", "Play a friend by link");
  const links = [];
  for (const [number, square] of GAMES.wipeout.match(/../g).entries()) {
    const [mover, other] = number % 2 ? [friend, game] : [game, friend];
    await mover.play(square);
    links.push(await sendMove(mover));
    if (number === 2) {
      await expect(game.message).toHaveText("Waiting for your friend’s link");
      await game.play("c5");
      await expect(game.message).toHaveText("It’s your friend’s turn");
      await game.press("Home", "Start a game for two", "Menu", "My games");
      await expect(rows(game)).toHaveText([/Your friend’s turn/]);
      await expectUsable(game);
    }
    // As a messenger opens it: in a page of its own.
    await other.page.goto("about:blank");
    await other.page.goto(links.at(-1));
    await expect(other.square(square)).toHaveAttribute("data-last");
  }

  await page.goto(links[1]);
  await expect(page.getByRole("status")).toContainText("older than your game");
  for (const player of [game, friend]) {
    await player.expectDiscs(13, 0);
    await player.press("Menu", "My games");
    await expect(rows(player)).toHaveText([/Black wins/]);
  }
  await abroad.close();
});
