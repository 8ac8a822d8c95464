// How quick the coach is in the page, in Chromium's worker at full speed. GAMES is how many games of
// each kind to use.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/chromium.ts";
import { serveSite } from "../scripts/site/server.ts";
import { beginnersGames } from "./beginners.ts";
import { tournamentGames } from "./engine/positions.ts";
import { frameWith, has, percentile, timed } from "./stopwatch.ts";

const GAMES = Number(process.env.GAMES ?? 15);
const HINTS_AFTER = [8, 16, 24, 32, 38, 41, 44, 47, 52];
const BETWEEN_TAPS_MS = 100;
const ROUNDS = 3;
// Nobody taps what they have not yet had time to see.
const REACTION_MS = 200;
// The page drops a second press on one spot within this time.
const DOUBLE_TAP_MS = 400;

const PHONE = { width: 390, height: 844 };
const WIDE = { width: 1280, height: 720 };

const TARGETS = {
  "first graph, from the engine's load": 250,
  "whole review, from the engine's load": 1500,
  "hint, from its tap": 125,
  "cancel, from the tap on Close": 50,
  "tap during a review, phone": 50,
  "tap during a review, wide screen": 50,
  "tap on a bare page, to compare": 50,
};
type Timings = Record<keyof typeof TARGETS, number[]>;

const GRAPH = has('.review [role="slider"]');
const BUSY = has('.review-overview[aria-busy="true"]');
// Each of the taps below changes this.
const SHOWN = `[".review h2", ".review-reason .unseen", ".review-stepper p"].map((part) => document.querySelector(part)?.textContent).join()`;

const SLIDER = '.review [role="slider"]';
const PREVIOUS = '[aria-label="Previous move"]:not([aria-disabled])';
const WALK = [".review-choices > :last-child", '[aria-label="What follows"]:not([aria-disabled])'];
const PHONE_TAPS = [SLIDER, ...WALK, PREVIOUS, '.review [aria-label="Close"]'];
const WIDE_TAPS = [...WALK, SLIDER, PREVIOUS, ".review-judged li:has([aria-current]) + li"];

// Turns the hints on, and notes the engine's worker and when it has loaded.
const PREPARATION = `{
  localStorage.setItem("reversi:settings", "reversi-settings 1\\nhints-0 1\\nhints-1 1\\ndone\\n");
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.worker = this;
      this.addEventListener("message", () => (window.loadedAt ??= performance.now()));
    }
  };
}`;

// The worker answers in order, so it refuses an empty question only once it has dropped the review.
const TIME_TO_IDLE = `void (window.timing = new Promise((resolve) => {
  addEventListener("click", ({ timeStamp }) => {
    if (!${BUSY}) return resolve(null);
    worker.addEventListener("message", ({ data }) => {
      if (data.id === 0) resolve(performance.now() - timeStamp);
    });
    worker.postMessage({ kind: "ask", id: 0, question: "", save: "", packs: {} });
  }, { capture: true, once: true });
}))`;

const site = await serveSite({ root: "dist" });
const browser = await chromium.launch({ executablePath: findChromium() });

/** In a page of its own, so that the engine starts as cold as it does for a player. */
async function withResult(
  moves: string,
  use: (page: Page) => Promise<void>,
  viewport = PHONE,
): Promise<void> {
  const page = await browser.newPage({ viewport, locale: "en", serviceWorkers: "block" });
  await page.addInitScript(PREPARATION);
  await page.goto(`${site.url}#moves=${moves}`);
  await page.locator(".review-button").waitFor();
  await use(page).finally(() => page.close());
}

// Playwright's own click would wait for animations, and a review may be over by then.
async function tap(page: Page, selector: string): Promise<void> {
  const [x, y] = await page.evaluate<[number, number]>(`{
    ${has(selector)}.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = ${has(selector)}.getBoundingClientRect();
    [x + width / 2, y + height / 2];
  }`);
  await page.mouse.click(x, y);
}

async function timeReview(page: Page, timings: Timings): Promise<void> {
  const frames = [GRAPH, `${GRAPH} && !${BUSY}`].map(frameWith);
  await page.evaluate(`void (window.timing = Promise.all([${frames}]))`);
  await tap(page, ".review-button");
  const [graph, whole] = await page.evaluate<[number, number]>(
    "window.timing.then((times) => times.map((time) => time - loadedAt))",
  );
  timings["first graph, from the engine's load"].push(graph);
  timings["whole review, from the engine's load"].push(whole);
}

async function timeHints(page: Page, moves: string, timings: Timings): Promise<void> {
  for (const played of HINTS_AFTER.filter((count) => 2 * count < moves.length)) {
    await page.goto(`${site.url}#moves=${moves.slice(0, 2 * played)}`);
    await page.evaluate(frameWith(`!${has("dialog")} && !${has(".hinting")}`));
    await sleep(DOUBLE_TAP_MS);
    const isGiven = `[...document.querySelectorAll("button")].some((it) => it.textContent === "Where?")`;
    const press = (): Promise<void> => page.getByRole("button", { name: "Hint" }).click();
    timings["hint, from its tap"].push(await timed(page, "click", isGiven, press));
  }
}

async function startReview(page: Page): Promise<void> {
  await tap(page, ".review-button");
  await page.evaluate(frameWith(GRAPH));
}

/** A review that was over before the tap counts for nothing. */
async function timeCancel(page: Page, timings: Timings): Promise<void> {
  await startReview(page);
  await sleep(BETWEEN_TAPS_MS);
  await page.evaluate(TIME_TO_IDLE);
  await tap(page, '.review [aria-label="Close"]');
  const ms = await page.evaluate<number | null>("window.timing");
  if (ms !== null) timings["cancel, from the tap on Close"].push(ms);
}

/** Taps these in turn: once each, and then again while the coach works, up to ROUNDS times. */
async function timeTaps(page: Page, targets: string[], times: number[]): Promise<void> {
  await startReview(page);
  await sleep(REACTION_MS);
  const isBusy = (): Promise<boolean> => page.evaluate(`Boolean(${BUSY})`);
  for (let count = 0; count < ROUNDS * targets.length; count++) {
    if (count >= targets.length && !(await isBusy())) return;
    const target = targets[count % targets.length] as string;
    if (!(await page.evaluate<boolean>(`Boolean(${has(target)})`))) continue;
    const hasChanged = `${SHOWN} !== ${JSON.stringify(await page.evaluate(SHOWN))}`;
    times.push(await timed(page, "click", hasChanged, () => tap(page, target)));
    await sleep(BETWEEN_TAPS_MS);
  }
}

async function timeBareTaps(times: number[]): Promise<void> {
  const page = await browser.newPage({ viewport: PHONE });
  await page.setContent('<button onclick="this.textContent++">0</button>');
  for (let count = 1; count <= PHONE_TAPS.length; count++) {
    await sleep(BETWEEN_TAPS_MS);
    const isShown = `${has("button")}.textContent === "${count}"`;
    times.push(await timed(page, "click", isShown, () => tap(page, "button")));
  }
  await page.close();
}

async function timeGames(kind: string, games: string[]): Promise<void> {
  const timings = Object.fromEntries(
    Object.keys(TARGETS).map((what) => [what, [] as number[]]),
  ) as Timings;
  for (const moves of games) {
    await withResult(moves, async (page) => {
      await timeReview(page, timings);
      await timeHints(page, moves, timings);
    });
    await withResult(moves, (page) => timeCancel(page, timings));
    const [phone, wide] = [
      timings["tap during a review, phone"],
      timings["tap during a review, wide screen"],
    ];
    await withResult(moves, (page) => timeTaps(page, PHONE_TAPS, phone));
    await withResult(moves, (page) => timeTaps(page, WIDE_TAPS, wide), WIDE);
    await timeBareTaps(timings["tap on a bare page, to compare"]);
  }
  const columns = (cells: (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(8)).join("");
  const head = columns(["timed", "median", "95%", "worst", "target", "over"]);
  console.log(`${`${games.length} ${kind} games, in ms`.padEnd(40)}${head}`);
  for (const [what, target] of Object.entries(TARGETS)) {
    const times = timings[what as keyof Timings];
    const figures = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
    const over = times.filter((ms) => ms > target).length;
    console.log(`  ${what.padEnd(38)}${columns([times.length, ...figures, target, over])}`);
  }
}

try {
  console.log(`The coach in the page, in Chromium ${browser.version()} at full speed`);
  const tournament = tournamentGames(2024, GAMES);
  if (tournament.length > 0) await timeGames("tournament", tournament);
  else console.log("Tournament games were skipped: ../shared/data/wthor is absent.");
  await timeGames("beginners'", beginnersGames(GAMES, 1));
} finally {
  await browser.close();
  await site.close();
}
