// Accessibility, as axe judges it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Each broken rule with the element that breaks it. `context` is axe's, and narrows the search. */
export async function axeFaults(page, context = undefined) {
  // Loading axe costs more than running it, so a document gets it only once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(readFileSync(AXE, "utf8"));
  return page.evaluate(async (context) => {
    const { violations } = await axe.run(context ?? document, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, context);
}
