// A whole game, a reload, a share and a review, in the browsers that the other tests do not use.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../../scripts/sample-games.ts";
import { serveSite } from "../../scripts/site/server.ts";
import { firefox, webkit } from "./drivers.ts";

async function until(browser, code, ...args) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await browser.run(code, ...args);
    if (value) return value;
    await sleep(100);
  }
  const text = await browser.run(() => document.getElementById("app").textContent);
  assert.fail(`Never true: ${code} with ${args}. The page says:\n${text}`);
}

let lastClick = [0, 0];

async function click(browser, selector, label = "") {
  const [x, y] = await until(
    browser,
    (selector, label) => {
      const target = [...document.querySelectorAll(selector)].find((it) =>
        (it.getAttribute("aria-label") ?? it.textContent).includes(label),
      );
      target?.scrollIntoView({ block: "nearest" });
      const box = target?.getBoundingClientRect();
      return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    },
    selector,
    label,
  );
  // A second click on one spot would be taken for a double tap.
  if (Math.hypot(x - lastClick[0], y - lastClick[1]) < 30) await sleep(450);
  lastClick = [x, y];
  await browser.click(x, y);
}

async function play(browser, moves) {
  for (const move of moves.match(/../g)) {
    await click(browser, `[data-square="${move}"]`);
    await until(
      browser,
      (move) => !!document.querySelector(`[data-square="${move}"][data-last]`),
      move,
    );
  }
}

const shows = (browser, text) =>
  until(browser, (text) => document.getElementById("app").textContent.includes(text), text);

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(name, async (context) => {
    const site = await serveSite({ root: "dist", base: "/some/where/" });
    context.after(() => site.close());
    const browser = await launch();
    context.after(() => browser.close());

    await browser.open(`${site.url}?lang=ko`);
    await click(browser, "button", "둘이서 시작");
    await play(browser, GAMES.fourPasses.slice(0, 60));
    await browser.reload();
    await until(browser, () => document.querySelector(".move-number b")?.textContent === "31");
    writeFileSync(`build/${name}.png`, await browser.screenshot());
    await play(browser, GAMES.fourPasses.slice(60));
    await shows(browser, "흑 15 : 백 49");
    await sleep(1000);

    // Whichever means the browser allows, what it is handed is noted on the way.
    await browser.run(() => {
      const write = navigator.clipboard.writeText.bind(navigator.clipboard);
      navigator.clipboard.writeText = (text) =>
        write(text).then(() => Object.assign(window, { copied: text }));
    });
    await click(browser, "button", "결과 공유");
    const shared = await until(
      browser,
      () => window.copied ?? document.querySelector("textarea")?.value,
    );
    const link = `${site.url}#moves=${GAMES.fourPasses}`;
    const withoutId = shared.replace(/&id=\w+$/, "");
    assert.equal(withoutId, `오셀로 · 리버시 (2인용): 백 승리 · 흑 15 : 백 49\n${link}`);

    await browser.open(link);
    await shows(browser, "My game");
    await shows(browser, "Black 15 : White 49");
    await click(browser, "button", "Menu");
    await sleep(500);
    await click(browser, "dialog button", "My games");
    await until(browser, () => document.querySelectorAll("dialog li").length === 1);

    await click(browser, "dialog button", "Review");
    await until(browser, () => !!document.querySelector('.review-overview[aria-busy="false"]'));
    writeFileSync(`build/${name}-review.png`, await browser.screenshot());
    await click(browser, "dialog button", "Show me");
    const better = await until(
      browser,
      () =>
        /Better: ([a-h][1-8])/.exec(document.querySelector(".review-choices")?.textContent)?.[1],
    );
    await click(browser, "dialog button", `Better: ${better}`);
    await shows(browser, ` plays ${better}`);
    writeFileSync(`build/${name}-move.png`, await browser.screenshot());
    await click(browser, "dialog button", "Play from here");
    await until(
      browser,
      (square) => !!document.querySelector(`[data-square="${square}"][data-last]`),
      better,
    );
  });
}
