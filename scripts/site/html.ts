// The parts of the page's HTML that come from the catalogues, and its Content-Security-Policy.
import { createHash } from "node:crypto";
import type { HtmlTagDescriptor } from "vite";
import type { Catalog } from "../catalog/read.ts";

export function message(catalog: Catalog, key: string): string {
  const text = catalog.messages.get(key)?.forms[0];
  if (text === undefined) throw new Error(`po/${catalog.language}.po: "${key}" is missing`);
  return text;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A link does not say who will read it, so what messengers show is in every language. */
export function previewTags(catalogs: Catalog[], siteUrl: string): HtmlTagDescriptor[] {
  const inAll = (key: string): string[] => catalogs.map((catalog) => message(catalog, key));
  const description = inAll("html.description").join(" ");
  const properties = {
    "og:type": "website",
    "og:title": inAll("title.name").join(" | "),
    "og:description": description,
    "og:image": `${siteUrl}preview.jpg`,
    "og:image:width": "1200",
    "og:image:height": "630",
  };
  const attributes = [
    { name: "description", content: description },
    { name: "twitter:card", content: "summary_large_image" },
    ...Object.entries(properties).map(([property, content]) => ({ property, content })),
  ];
  return attributes.map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
}

/** In every language too: a page that cannot run cannot pick one. */
export function troubleNotices(catalogs: Catalog[]): string {
  function notice(key: string, attributes: string): string {
    const paragraphs = catalogs.map(
      (catalog) => `<p lang="${catalog.language}">${escapeHtml(message(catalog, key))}</p>`,
    );
    return `<div class="trouble" role="alert"${attributes}><h1>Reversi for Two</h1>${paragraphs.join("")}</div>`;
  }
  return [
    `<noscript>${notice("html.no-script", "")}</noscript>`,
    notice("html.no-wasm", ' id="trouble-wasm" hidden'),
    notice("html.old-browser", ' id="trouble-old" hidden'),
    notice("html.cannot-load", ' id="trouble-load" hidden'),
  ].join("");
}

function hashesOf(html: string, tag: string): string[] {
  const inline = html.matchAll(new RegExp(`<${tag}(?: type="module")?>([^]*?)</${tag}>`, "g"));
  return [...inline].map(
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
}

/** Static hosts set no headers, so the policy is a meta tag, which must come before any script. */
export function withPolicy(html: string, isOneFile: boolean): string {
  const self = isOneFile ? [] : ["'self'"];
  const directives = {
    "default-src": [],
    "script-src": [...self, "'wasm-unsafe-eval'", ...hashesOf(html, "script")],
    "style-src": [...self, ...hashesOf(html, "style")],
    "img-src": [...self, "data:", "blob:"],
    "connect-src": isOneFile ? ["data:"] : self,
    "manifest-src": self,
    "worker-src": isOneFile ? ["blob:"] : self,
    "base-uri": [],
    "form-action": [],
  };
  const policy = Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
    .join("; ");
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}
