// For the screens that keep, open and send games.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { axeFaults } from "./axe.ts";

export const NEWER = "reversi-game 7\nmoves f5d6\nweather fine\ndone\n";
export const MARKUP = "<img src=x>";

/** A save with these lines. */
export function save(fields) {
  const lines = Object.entries(fields).map(([key, value]) => `${key} ${value}\n`);
  return `reversi-game 1\n${lines.join("")}done\n`;
}

export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** Stores texts as the first release did its set-aside games, as if on 15 January 2020. */
export function keep(page, added) {
  return page.evaluate(async (texts) => {
    const opening = indexedDB.open("reversi", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("games", "readwrite");
    const time = Date.UTC(2020, 0, 15).toString(36).padStart(9, "0");
    for (const [at, text] of texts.entries()) {
      transaction.objectStore("games").put({ id: `${time}-${at}`, text });
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
  }, added);
}

/** A save as the first release would have written it. */
export const asVersion1 = (text) =>
  text.replace(/^reversi-game 2\nid .*\n(revision .*\n)?/gm, "reversi-game 1\n");

/** The rows of the archive. */
export function archived(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).every(({ name }) => name !== "reversi-games")) return [];
    const database = await done(indexedDB.open("reversi-games"));
    const all = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return all;
  });
}

/** Their texts, sorted. */
export const keptTexts = async (page) =>
  (await archived(page)).map(({ text }) => asVersion1(text)).sort();

export async function chooseFiles(game, button, files) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.press(button);
  await (await chooser).setFiles(files);
}

export async function downloadBy(game, button) {
  const downloading = game.page.waitForEvent("download");
  await (typeof button === "string" ? game.button(button) : button).click();
  const download = await downloading;
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Pastes text, or drops a file of that name, outside any field. */
export function hand(page, text, fileName = undefined) {
  return page.evaluate(
    ([content, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([content], name));
      else data.setData("text/plain", content);
      const options = { bubbles: true, cancelable: true };
      document.body.dispatchEvent(
        name
          ? new DragEvent("drop", { ...options, dataTransfer: data })
          : new ClipboardEvent("paste", { ...options, clipboardData: data }),
      );
    },
    [text, fileName],
  );
}

/** By the dialog, since the title screen under it has buttons of the same names. */
export async function switchLanguage(game, button, language) {
  await game.button(button, game.dialog).click();
  await game.button(language, game.dialog).click();
}

/** The rows of the list in the top dialog. */
export const rows = (game) => game.dialog.getByRole("listitem");

/** What runs over the side of the top dialog, or over that of its own box. */
export function cutOff(game) {
  return game.dialog.evaluate((dialog) => {
    const edge = dialog.getBoundingClientRect();
    return [...dialog.querySelectorAll(".dialog-body, .dialog-body :is(p, button, li, h3, span)")]
      .filter((element) => !element.closest(".unseen") && element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isOutside = left < edge.left - 1 || right > edge.right + 1;
        return (
          isOutside || (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 8)
        );
      })
      .map((element) => `${element.className}: ${element.textContent.slice(0, 40)}`);
  });
}

/** axe finds nothing, and nothing is cut off on the smallest screens, even with text at 200%. */
export async function expectUsable(game) {
  const { page } = game;
  expect(await axeFaults(page)).toEqual([]);
  const size = page.viewportSize();
  const setText = (value) =>
    page.evaluate((to) => {
      document.documentElement.style.fontSize = to;
    }, value);
  for (const [width, height, text] of [
    [320, 568, "200%"],
    [640, 360, "200%"],
    [320, 568, ""],
  ]) {
    await page.setViewportSize({ width, height });
    await setText(text);
    expect(await cutOff(game), `${width}x${height} ${text}`).toEqual([]);
  }
  await page.setViewportSize(size);
}
