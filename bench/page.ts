// How light and how quick the page is: bytes to the first move, tap to paint, and Lighthouse.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { findChromium } from "../scripts/chromium.ts";
import { GAMES } from "../scripts/sample-games.ts";
import { type Site, serveSite } from "../scripts/site/server.ts";
import { percentile } from "./stopwatch.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const PRESS_MS = 60;
// Quicker than people play, so that taps also land while the farthest discs are still turning.
const BETWEEN_TAPS_MS = 540;
// Event Timing reports nothing shorter, and rounds to 8 ms.
const SHORTEST_MS = 16;

// The least that a page can do with a tap: what the browser and the machine cost by themselves.
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><body style="height:100vh"
  onpointerup="this.bgColor = this.bgColor === 'green' ? 'white' : 'green'">`;

let hasMissed = false;

function report(what: string, figure: string, target: string, isMet: boolean): void {
  hasMissed ||= !isMet;
  console.log(`${what.padEnd(38)} ${figure.padEnd(34)} ${target}: ${isMet ? "met" : "MISSED"}`);
}

async function startGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(".button-primary").tap();
  await page.locator("[data-legal]").first().waitFor();
}

async function weigh(browser: Browser, site: Site, language: string): Promise<void> {
  const page = await browser.newPage(PHONE);
  let bytes = 0;
  site.onSent = (_path, sent) => {
    bytes += sent;
  };
  await startGame(page, `${site.url}?lang=${language}`);
  await page.waitForLoadState("networkidle");
  const toFirstMove = bytes;
  await page.locator('[data-square="f5"]').tap();
  await page.locator("[data-last]").waitFor();
  await page.close();
  const figure = `${(toFirstMove / 1000).toFixed(1)} KB`;
  report(`fetched to the first move (${language})`, figure, "at most 80 KB", toFirstMove <= 80_000);
}

// A string, since the TypeScript runner adds helpers to functions that the page lacks.
const STOPWATCH = `{
  window.times = [];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("pointerup")) times.push(duration);
  }).observe({ type: "event", durationThreshold: ${SHORTEST_MS} });
}`;

/** From lifting each finger to the frame on the screen that answers it, by Event Timing. */
async function timeTaps(page: Page, points: [number, number][]): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(STOPWATCH);
  await sleep(BETWEEN_TAPS_MS);
  for (const [x, y] of points) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(PRESS_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(BETWEEN_TAPS_MS);
  }
  const times = await page.evaluate<number[]>("times");
  const taps = await page.evaluate<number>('performance.eventCounts.get("pointerup")');
  if (taps < points.length) throw new Error("Some taps were not timed");
  return points.map((_, at) => times[at] ?? SHORTEST_MS);
}

async function tapThroughGame(browser: Browser, site: Site): Promise<void> {
  const page = await browser.newPage(PHONE);
  await startGame(page, site.url);
  const points: [number, number][] = [];
  for (const square of GAMES.noPass.match(/../g) ?? []) {
    const box = await page.locator(`[data-square="${square}"]`).boundingBox();
    if (box) points.push([box.x + box.width / 2, box.y + box.height / 2]);
  }
  const ours = await timeTaps(page, points);
  await page.getByText("Black 34 : White 30", { exact: true }).waitFor();
  await page.close();

  const barePage = await browser.newPage(PHONE);
  await barePage.setContent(BARE_PAGE);
  const bare = await timeTaps(barePage, points);
  await barePage.close();
  const [slow, floor] = [percentile(ours, 0.95), percentile(bare, 0.95)];
  const figure = `${slow} ms, ${(slow / floor).toFixed(1)}x a bare page's ${floor} ms`;
  report(`tap to paint, 95th percentile, CPU/${SLOWDOWN}`, figure, "at most 50 ms", slow <= 50);
  console.log(`  median ${percentile(ours, 0.5)} ms, longest ${percentile(ours, 1)} ms`);
}

async function audit(site: Site): Promise<void> {
  const targets = { performance: 95, accessibility: 100, "best-practices": 100 };
  const browser = await puppeteer.launch({
    executablePath: findChromium(),
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  });
  const port = Number(new URL(browser.wsEndpoint()).port);
  const result = await lighthouse(site.url, { port, onlyCategories: Object.keys(targets) });
  await browser.close();
  for (const [category, target] of Object.entries(targets)) {
    const score = Math.round((result?.lhr.categories[category]?.score ?? 0) * 100);
    report(`Lighthouse, mobile: ${category}`, String(score), `at least ${target}`, score >= target);
  }
}

const site = await serveSite({ root: "dist" });
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`The page, in Chromium ${browser.version()}`);
for (const language of ["en", "ko", "uk"]) await weigh(browser, site, language);
await tapThroughGame(browser, site);
await browser.close();
await audit(site);
await site.close();
if (hasMissed) console.log("A time that is missed on a busy machine is worth measuring again.");
