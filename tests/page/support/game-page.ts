// Drives the page as a player does.
import { expect } from "@playwright/test";

export { GAMES } from "../../../scripts/sample-games.ts";

/** Settings that change nothing. Whoever has any gets the whole page before its first screen. */
export const RETURNING = { theme: 0 };

export const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 520 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
];

export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.message = page.locator("[data-message]");
    // Not the card that stands in for a dialog while that loads.
    this.dialog = page.getByRole("dialog").and(page.locator(":not(.loading)")).last();
  }

  /** `rest` is the query and fragment. `settings` are stored first, as by an earlier visit. */
  async open(rest = "", settings = undefined) {
    let storing = null;
    if (settings) {
      const lines = Object.entries(settings).map(([key, value]) => `${key} ${value}\n`);
      // A change of the fragment alone would not load the page again.
      if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
      storing = await this.page.addInitScript(
        (text) => localStorage.setItem("reversi:settings", text),
        `reversi-settings 1\n${lines.join("")}done\n`,
      );
    }
    await this.page.goto(this.url + rest);
    await storing?.dispose();
    await this.page.locator("main").waitFor();
  }

  /** Opens the page and starts a game, in any language. */
  async start(rest = "", settings = undefined) {
    await this.open(rest, settings);
    await this.page.locator(".title .button-primary").click();
    await this.square("a1").waitFor();
  }

  /** From here on the page's time moves only by `wait`. Call it before `open`. */
  async freezeTime() {
    await this.page.clock.install({ time: new Date("2030-05-01T10:00:00") });
    await this.page.clock.pauseAt(new Date("2030-05-01T11:00:00"));
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  card(color) {
    return this.page.locator(`[data-card="${color}"]`);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name, within = this.page) {
    return within
      .getByRole("button", { name, exact: true })
      .and(this.page.locator(":not(.loading *)"));
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async centre(name) {
    const box = await this.square(name).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /**
   * Plays a transcript. The last square gets the mouse. The others get a screen reader's click,
   * which costs no frame each.
   */
  async play(moves) {
    const centre = await this.square("a1").evaluate(async (_, names) => {
      const square = (name) => document.querySelector(`[data-square="${name}"]`);
      for (const name of names.slice(0, -1)) {
        square(name).click();
        // A task goes by, even while the page's clock is frozen.
        await scheduler.yield();
      }
      const { x, y, width, height } = square(names.at(-1)).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, moves.match(/../g));
    await this.page.mouse.click(...centre);
  }

  /** 64 of X, O and -. */
  board() {
    return this.page.$$eval("[data-square]", (squares) =>
      squares.map(({ dataset }) => ({ black: "X", white: "O", empty: "-" })[dataset.disc]).join(""),
    );
  }

  squaresWith(attribute) {
    return this.page.$$eval(`[data-square][${attribute}]`, (squares) =>
      squares.map(({ dataset }) => dataset.square),
    );
  }

  async expectDiscs(black, white) {
    await expect(this.page.locator('[data-disc="black"]')).toHaveCount(black);
    await expect(this.page.locator('[data-disc="white"]')).toHaveCount(white);
  }

  /** Each row of the first tally as [name, wins, losses, draws]. */
  tally() {
    return this.page
      .locator(".tally tbody")
      .first()
      .evaluate((body) =>
        [...body.rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
      );
  }
}
