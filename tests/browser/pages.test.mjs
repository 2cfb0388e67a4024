// Every page: its width on a phone, its accessibility, and the book without scripts or on paper.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { chapters, Lab, launch, moduleSizes, PAGES, visit } from "./site.mjs";

const PHONE = { width: 375, height: 700 };

const browser = await launch();
after(() => browser.close());

/** @param {import("playwright-core").Page} page */
async function assertFits(page) {
  const widths = await page.evaluate(async () => {
    await document.fonts.ready;
    // scrolling.js needs a frame or two to find the formulas that must scroll.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const boxes = [document.documentElement, ...document.querySelectorAll(".content, .lab")];
    return boxes.map((box) => box.scrollWidth - box.clientWidth);
  });
  assert.equal(Math.max(...widths), 0, "something is wider than the page");
}

/**
 * @param {import("playwright-core").Page} page
 * @param {import("axe-core").RunOptions} options
 */
function seriousFaults(page, options) {
  return page.evaluate(async (options) => {
    // The insides of formulas are KaTeX's, and are most of a page's elements.
    const scope = { include: ["main"], exclude: [".katex"] };
    const { violations } = await axe.run(scope, { ...options, resultTypes: ["violations"], preload: false });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  }, options);
}

for (const file of PAGES) {
  test(`${file} fits a phone, and axe finds nothing serious, light or dark`, () =>
    visit(
      browser,
      file,
      async (page) => {
        if (await page.locator("#lab").count()) await new Lab(page.locator("#lab")).press("Race them all");
        await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
        await assertFits(page);
        await page.evaluate(axe.source);
        assert.deepEqual(await seriousFaults(page, {}), []);
        await page.emulateMedia({ colorScheme: "dark" });
        await page.locator("html.navy").waitFor();
        assert.deepEqual(await seriousFaults(page, { runOnly: ["color-contrast", "link-in-text-block"] }), []);
      },
      { viewport: PHONE, reducedMotion: "reduce" },
    ));
}

/** @param {import("playwright-core").Page} page */
async function assertNoLabs(page) {
  const parts = page.locator("[data-setup], .lab-link");
  assert.ok((await parts.count()) > 0);
  assert.equal(await parts.filter({ visible: true }).count(), 0);
  assert.ok((await page.locator("figure svg").filter({ visible: true }).count()) > 0);
}

test("without scripts, the figures stand in for the labs", async () => {
  for (const { file } of chapters("play")) await visit(browser, file, assertNoLabs, { javaScriptEnabled: false });
});

test("a printed chapter shows no labs", () =>
  visit(browser, chapters("play")[0].file, async (page) => {
    await page.emulateMedia({ media: "print" });
    await assertNoLabs(page);
  }));

test("print.html shows no labs", () => visit(browser, "print.html", assertNoLabs));

test("the module is under 1 MB", () => {
  const { wasm, script } = moduleSizes();
  assert.ok(wasm < 1e6, `it has ${wasm} bytes`);
  assert.ok(script < 1e6, `its script has ${script} bytes`);
});

test("the search finds names, numbers and Chinese", () =>
  visit(browser, "index.html", async (page) => {
    const wanted = {
      Fenwick: "match",
      P1967: "truck",
      "POJ 2411": "mondriaan",
      转圈游戏: "circle",
      火柴排队: "match",
      货车运输: "truck",
      积木大赛: "block",
      花匠: "flower",
      华容道: "puzzle",
    };
    await page.locator("#mdbook-search-toggle").click();
    for (const [words, problem] of Object.entries(wanted)) {
      await page.locator("#mdbook-searchbar").fill(words);
      await page.keyboard.press("End");
      await page.locator("#mdbook-searchresults-header", { hasText: `'${words}'` }).waitFor();
      assert.ok((await page.locator(`#mdbook-searchresults a[href^="${problem}.html"]`).count()) > 0, words);
    }
  }));
