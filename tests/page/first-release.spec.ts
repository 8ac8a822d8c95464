// What the first release stored opens whole. A second page stands in for a tab of that release: it
// writes what that one wrote, and holds its database open.
import { readFileSync } from "node:fs";
import { asVersion1, downloadBy, keep, rows, save } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/game-page.ts";

const sample = (path) => readFileSync(`tests/${path}`, "utf8");
const KEPT = [
  sample("notation/samples/save-1.txt"),
  sample("notation/samples/save-1-practice.txt"),
];
const inPlay = (moves, more = {}) => save({ date: "2026-11-01 09:00:00", moves, ...more });

test("its games open whole, while one of its tabs plays on", async ({ game, context }) => {
  const old = await context.newPage();
  const playInOld = (id, text) =>
    old.evaluate(
      (pair) => {
        localStorage.setItem(`reversi:game:${pair[0]}`, pair[1]);
        localStorage.setItem("reversi:latest", pair[0]);
      },
      [id, text],
    );
  await old.goto(`${game.url}icon-192.png`);
  await keep(old, KEPT);
  await old.evaluate(() => {
    window.held = indexedDB.open("reversi", 1);
  });
  await playInOld("0mbbbbbbb-1", inPlay("f5d6c3", { at: 2 }));

  await game.open("", { study: 1 });
  await game.press("Continue", "Redo");
  await game.expectDiscs(5, 2);
  await playInOld("0mbbbbbbb-2", inPlay("f5d6c3d3c4"));
  await game.expectDiscs(6, 3);
  await game.press("Menu", "My games");
  await expect(rows(game)).toHaveCount(3);

  // It finishes another game, and sets it aside in its own database.
  const finished = save({ date: "2026-11-02 09:00:00", moves: GAMES.draw });
  await keep(old, [finished]);
  const exported = asVersion1((await downloadBy(game, "Export all")).text);
  expect(exported.split(/(?<=done\n)/).sort()).toEqual(
    [...KEPT, finished, inPlay("f5d6c3d3c4")].sort(),
  );
});

test("a tab that is reloaded into this release keeps its game and its tally", async ({
  game,
  page,
}) => {
  await page.goto(`${game.url}icon-192.png`);
  await page.evaluate(
    ([text, tally]) => {
      localStorage.setItem("reversi:game:0mbbbbbbb-1", text);
      sessionStorage.setItem(
        "reversi:game",
        JSON.stringify({ stored: { id: "0mbbbbbbb-1", text }, text }),
      );
      sessionStorage.setItem("reversi:tally", tally);
    },
    [inPlay(GAMES.wipeout, { at: 8 }), sample("app/samples/tally-1.txt")],
  );
  await game.open();
  await game.press("Continue");
  await game.play("h8");
  expect((await game.tally())[0]).toEqual(["Black", "4", "2", "1"]);
  await game.press("Menu", "My games");
  await expect(rows(game)).toHaveCount(1);
});
