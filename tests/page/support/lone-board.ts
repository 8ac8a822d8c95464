// The board by itself, with no game behind it, for what no screen shows yet.
import { resolve } from "node:path";
import { build } from "vite";

const SOURCE = `
  import { h, render } from "preact";
  import { Board } from "./Board.tsx";
  import * as marks from "./marks.ts";
  window.marks = marks;
  window.show = (props, place = document.body) => render(h(Board, props), place);`;

/** Gives the page `show(props)`, and the kinds of mark as `marks`. */
export async function showLoneBoard(page) {
  const entry = resolve("web/board/lone.js");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "lone-board",
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? SOURCE : null),
      },
    ],
    build: { write: false, minify: false, lib: { entry, formats: ["iife"], name: "lone" } },
  });
  await page.addStyleTag({ content: String(output.find(({ source }) => source).source) });
  await page.addScriptTag({ content: output[0].code });
}
