// Redraws the pictures that are kept in the repository: the app's icons, the preview for messengers
// and the README's screenshots. Run `make pictures` after changing the look.
import { readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { findChromium } from "./chromium.ts";
import { GAMES } from "./sample-games.ts";
import { serveSite } from "./site/server.ts";

const MIDDLE_GAME = GAMES.draw.slice(0, 52);

interface Scene {
  language: string;
  dark?: boolean;
  moves?: string;
}

const site = await serveSite({ root: "dist" });
const browser: Browser = await chromium.launch({ executablePath: findChromium() });

async function stage({ language, dark, moves }: Scene): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}?lang=${language}`);
  await page.locator("main").waitFor();
  if (moves) await page.locator(".button-primary").click();
  for (const square of moves?.match(/../g) ?? []) {
    await page.locator(`[data-square="${square}"]`).dispatchEvent("click");
  }
  return page;
}

function image(png: Buffer, style: string): string {
  return `<img src="data:image/png;base64,${png.toString("base64")}" style="${style}">`;
}

async function compose(
  path: string,
  size: [number, number],
  style: string,
  html: string,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size[0], height: size[1] } });
  const centred = "margin:0;height:100vh;display:flex;align-items:center;justify-content:center";
  await page.setContent(`<body style="${centred};${style}">${html}</body>`);
  await page.screenshot({ path, ...(path.endsWith(".jpg") && { quality: 85 }) });
}

// The discs stay inside the circle that a maskable icon may be cut to.
const icon = readFileSync("web/icon.svg", "utf8").replace(
  "<svg",
  '<svg style="width:78%;overflow:visible"',
);
for (const size of [192, 512]) {
  const fullGrid = icon.replace("M32 0v64M0 32h64", "M32-12v88M-12 32h88");
  await compose(
    `web/public/icon-${size}.png`,
    [size, size],
    "background:#1b7a48;overflow:hidden",
    fullGrid,
  );
}

const board = await (await stage({ language: "en", dark: true, moves: MIDDLE_GAME }))
  .locator(".frame")
  .screenshot();
await compose(
  "web/public/preview.jpg",
  [1200, 630],
  "background:#151c19;color:#eef0e9;gap:56px;font:700 44px/1.6 'Noto Sans',sans-serif",
  `${image(board, "width:550px;border-radius:15px")}<div><div style="font-size:58px">Reversi for Two</div>
  <div lang="ko">오셀로 · 리버시 (2인용)</div><div>Реверсі (Отелло)</div></div>`,
);

async function phone(page: Page): Promise<string> {
  return image(
    await page.screenshot(),
    "width:390px;border-radius:28px;box-shadow:0 10px 36px #0005",
  );
}

function composePhones(path: string, phones: string[]): Promise<void> {
  return compose(path, [1380, 944], "background:#d9d3c4;gap:48px", phones.join(""));
}

const phones: string[] = [];
for (const scene of [
  { language: "en" },
  { language: "ko", dark: true, moves: MIDDLE_GAME },
  { language: "uk", moves: GAMES.noPass },
]) {
  phones.push(await phone(await stage(scene)));
}
await composePhones("docs/screenshot.jpg", phones);

/** The review, and then whatever `taps` lead to. */
async function review(scene: Scene, ...taps: string[]): Promise<string> {
  const page = await stage({ ...scene, moves: GAMES.noPass });
  await page.locator(".review-button").click();
  await page.locator('.review-overview[aria-busy="false"]').waitFor();
  for (const target of taps) await page.locator(target).first().click();
  if (taps.length > 0) await page.locator(".review-move:visible").waitFor();
  await page.mouse.move(0, 0);
  return phone(page);
}

await composePhones("docs/review.jpg", [
  await review({ language: "en" }),
  await review({ language: "ko", dark: true }, ".review-turning .button"),
  await review({ language: "uk" }, ".review-moment:has(.review-badge-costly)"),
]);

await browser.close();
await site.close();
