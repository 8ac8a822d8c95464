// How quick My games stays with 5,000 games, from a tap to the frame that answers it. The peer is
// the same screen with two pages of games, in the same run.
import { existsSync } from "node:fs";
import { chromium, type Locator, type Page } from "@playwright/test";
import { findChromium } from "../scripts/chromium.ts";
import { serveSite } from "../scripts/site/server.ts";
import { has, timed } from "./stopwatch.ts";

const FEW = 60;
const MANY = 5000;
const RUNS = 5;
const SLOWDOWN = 4;
const YEAR = ["WTH_2004.wtb", "WTH.JOU", "WTH.TRN"].map((name) => `../shared/data/wthor/${name}`);
const MOVES =
  "f5d6c3g5g6f3g4c4c5f6e3h7g3b2f4c6b3h4c2b4g7h8e6d1g8d2b6h3h2f7e8g2f2e7a4f1e1b5a2d7e2a7c7d3b7c8f8g1h6a6h5a3c1d8b8h1b1a1a5a8";

type Timings = Map<string, number[]>;

/** Each with its own date and names, in no order; one in eight is unfinished. */
function exportFile(count: number): Buffer {
  const saves = Array.from({ length: count }, (_, at) => {
    const moment = new Date(Date.UTC(2020, 0, 1) + ((at * 7919) % count) * 3_600_000);
    const date = moment.toISOString().slice(0, 19).replace("T", " ");
    const moves = at % 8 === 0 ? MOVES.slice(0, 60) : MOVES;
    return `reversi-game 1\ndate ${date}\nmoves ${moves}\nblack Player ${at}\nwhite Гравець\ndone\n`;
  });
  return Buffer.from(saves.join(""));
}

const reads = (selector: string, text: string): string =>
  `${has(selector)}?.textContent.includes("${text}")`;

function button(page: Page, name: string): Locator {
  return page.locator(`button:has(span:text-is("${name}")), [aria-label="${name}"]`).last();
}

async function timeList(page: Page, count: number): Promise<Timings> {
  const timings: Timings = new Map();
  async function note(
    what: string,
    ...how: [string, string, () => Promise<unknown>]
  ): Promise<void> {
    timings.set(what, [...(timings.get(what) ?? []), await timed(page, ...how)]);
  }
  const press = (name: string) => (): Promise<void> => button(page, name).click();
  const file = { name: "games.txt", mimeType: "text/plain", buffer: exportFile(count) };
  await press("My games")();
  await note("import", "change", has(".remark-done"), () =>
    page.locator("input[type=file]").setInputFiles(file),
  );
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    await note("open, after a reload", "click", has(".game-row"), press("My games"));
    await note("next page", "click", reads(".pager", "31–"), press("Next page"));
    await note("delete", "click", has(".deleted"), press("Delete"));
    await note("undo", "click", `!${has(".deleted")}`, press("Undo delete"));
    await note("search", "input", reads(".game-row", "Player"), () =>
      page.locator("[type=search]").fill("player 1"),
    );
  }
  return timings;
}

function median(values: number[] = []): number {
  return values.toSorted((left, right) => left - right)[values.length >> 1] ?? Number.NaN;
}

const site = await serveSite({ root: "dist" });
const browser = await chromium.launch({ executablePath: findChromium() });

async function onPhone<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ viewport, locale: "en", serviceWorkers: "block" });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return use(page).finally(() => context.close());
}

async function timeYear(page: Page): Promise<number> {
  await button(page, "My games").click();
  await button(page, "Open a game").click();
  return timed(page, "change", reads(".pager", "9,113"), () =>
    page.locator(".open-files input").setInputFiles(YEAR),
  );
}

const column = (ms: number): string => `${ms.toFixed(0)} ms`.padStart(13);

try {
  const few = await onPhone((page) => timeList(page, FEW));
  const many = await onPhone((page) => timeList(page, MANY));
  console.log(`My games, with the CPU slowed ${SLOWDOWN} times (median of ${RUNS}; import once)`);
  console.log(`${`${FEW} games`.padStart(37)}${`${MANY} games`.padStart(13)}`);
  for (const [what, times] of many) {
    const [peer, own] = [median(few.get(what)), median(times)];
    console.log(`  ${what.padEnd(22)}${column(peer)}${column(own)}  ${(own / peer).toFixed(1)} ×`);
  }
  if (YEAR.every(existsSync)) {
    console.log(
      `  ${"open a WTHOR year, 9,113 games".padEnd(35)}${column(await onPhone(timeYear))}`,
    );
  } else console.log("  The WTHOR year was skipped: ../shared/data/wthor is absent.");
} finally {
  await browser.close();
  await site.close();
}
