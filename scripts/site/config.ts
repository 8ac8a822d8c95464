// The two Vite builds of the page: the site, and the same page in one file.
import { readFileSync } from "node:fs";
import type { InlineConfig, Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { PACK_OF } from "../catalog/packs.ts";
import { type Catalog, readCatalogs } from "../catalog/read.ts";
import { message, previewTags, troubleNotices, withPolicy } from "./html.ts";

const PAGE_COLOR = "#f3eee3";

function browserCheck(): string {
  // Compressing would bring in syntax that old browsers cannot read.
  const source = readFileSync("web/check-browser.js", "utf8");
  return source.replace(/^\s*\/\/.*$|\/\*.*?\*\//gm, "").replace(/\s+/g, " ");
}

function pageHtml(catalogs: Catalog[], isOneFile: boolean): Plugin {
  // Messengers want the picture's whole address, which only whoever publishes the site knows.
  const siteUrl = process.env.SITE_URL?.replace(/\/*$/, "/") ?? "./";
  return {
    name: "page-html",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const ending = `${troubleNotices(catalogs)}<script>${browserCheck()}</script></body>`;
        const whole = html.replace(/>\s+</g, "><").replace("</body>", () => ending);
        if (isOneFile) return whole;
        const appModule = Object.keys(bundle).find((file) => /\/app-[^/]*\.wasm$/.test(file));
        const links = [
          { rel: "preload", as: "fetch", crossorigin: true, href: `./${appModule}` },
          { rel: "apple-touch-icon", href: "./icon-192.png" },
        ];
        return {
          html: withPolicy(whole, false),
          tags: [
            ...previewTags(catalogs, siteUrl),
            ...links.map((attrs) => ({ tag: "link", attrs, injectTo: "head" as const })),
          ],
        };
      },
    },
  };
}

const shortPreload: Plugin = {
  name: "short-preload",
  enforce: "pre",
  load: (id) =>
    id.endsWith("vite/preload-helper.js")
      ? { code: readFileSync("web/start/preload.ts", "utf8"), moduleType: "ts" }
      : null,
};

function installable(english: Catalog): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: message(english, "title.name"),
      short_name: "Reversi",
      description: message(english, "html.description"),
      start_url: "./",
      scope: "./",
      display: "standalone",
      background_color: PAGE_COLOR,
      theme_color: PAGE_COLOR,
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      globPatterns: ["index.html", "assets/*"],
      // web/coach/download.ts keeps the engine, once it has been asked for.
      globIgnores: ["assets/engine-*.wasm"],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
    },
  });
}

export function pageConfig(isOneFile: boolean, outDir: string): InlineConfig {
  const catalogs = readCatalogs();
  const names = catalogs.map((catalog) => [catalog.language, message(catalog, "language.name")]);
  const english = catalogs.find((catalog) => catalog.language === "en") as Catalog;
  return {
    configFile: false,
    root: "web",
    base: "./",
    logLevel: "warn",
    publicDir: isOneFile ? false : "public",
    define: {
      LANGUAGES: JSON.stringify(Object.fromEntries(names)),
      PACK_OF: JSON.stringify(PACK_OF),
      ONE_FILE: String(isOneFile),
    },
    plugins: [shortPreload, pageHtml(catalogs, isOneFile), isOneFile ? [] : installable(english)],
    resolve: { alias: isOneFile ? [{ find: /\?worker$/, replacement: "?worker&inline" }] : [] },
    build: {
      outDir,
      emptyOutDir: true,
      write: !isOneFile,
      reportCompressedSize: false,
      chunkSizeWarningLimit: isOneFile ? 4096 : 100,
      modulePreload: isOneFile ? false : { polyfill: false },
      cssCodeSplit: !isOneFile,
      assetsInlineLimit: (file) => isOneFile || /\.(png|svg)$/.test(file),
      rolldownOptions: { output: isOneFile ? { codeSplitting: false } : {} },
    },
  };
}
