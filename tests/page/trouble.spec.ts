// Browsers that cannot run the page, and what the page may load.
import { expect, test } from "./support/fixtures.ts";

async function expectNotice(page, url, english, korean, ukrainian) {
  await page.goto(url);
  const notice = page.locator(".trouble:visible");
  await expect(notice.locator("p")).toHaveText([english, korean, ukrainian], {
    useInnerText: true,
  });
  await expect(page.locator("main")).toHaveCount(0);
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with JavaScript off", async ({ page, site }) => {
    await expectNotice(
      page,
      site.url,
      /needs JavaScript\. Turn it on/,
      /JavaScript가/,
      /потрібен JavaScript/,
    );
  });
});

for (const [name, script] of [
  ["absent", () => delete window.WebAssembly],
  [
    "refused",
    () =>
      Object.assign(WebAssembly, {
        instantiate: () => Promise.reject(new WebAssembly.CompileError()),
      }),
  ],
]) {
  test(`with WebAssembly ${name}`, async ({ page, site }) => {
    await page.addInitScript(script);
    await expectNotice(
      page,
      site.url,
      /needs WebAssembly.*another browser/,
      /WebAssembly가/,
      /потрібен WebAssembly/,
    );
  });
}

test("in a browser that is too old, if only for lack of :has()", async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: (it) => !it.includes(":has") }));
  await expectNotice(page, site.url, /too old.*Chrome 111/, /오래돼서/, /застарий/);
});

for (const file of ["*.wasm", "index-*.js", "*.txt"]) {
  test(`when ${file} does not arrive`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await expectNotice(page, site.url, /couldn’t be loaded/, /불러오지/, /завантажити/);
  });
}

for (const file of ["", "reversi.html"]) {
  test(`the policy of /${file} lets nothing in from elsewhere`, async ({ page, site }) => {
    await page.goto(site.url + file);
    await page.locator("main").waitFor();
    const policy = await page
      .locator('meta[http-equiv="Content-Security-Policy"]')
      .getAttribute("content");
    expect(policy).toMatch(/^default-src 'none';/);
    const allowed = /^([a-z-]+|'none'|'self'|'wasm-unsafe-eval'|'sha256-[\w+/=]+'|data:|blob:)$/;
    expect(policy.split(/;? /).filter((word) => !allowed.test(word))).toEqual([]);
    const ran = await page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }),
      );
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
}
