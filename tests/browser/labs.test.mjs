// Run, Watch and Break it, in every chapter, as a reader uses them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ladder } from "./native.mjs";
import { chapters, Lab, launch, MARKUP, visit } from "./site.mjs";

const browser = await launch();
after(() => browser.close());

/** @typedef {(page: import("playwright-core").Page, problem: string) => Promise<void>} Check */

/**
 * @param {Lab} lab
 * @param {string} problem
 * @param {string} button
 */
async function refusesMarkup(lab, problem, button) {
  await lab.field("Input").fill(MARKUP);
  const status = await lab.press(button);
  assert.equal(status, ladder(["solve", problem], MARKUP));
  assert.ok(status.includes(MARKUP));
  assert.equal(await lab.root.locator("img").count(), 0);
}

/** @type {Check} */
async function run(page, problem) {
  const lab = new Lab(page.locator("#lab"));
  assert.equal(await page.locator('script[src$="module.js"]').count(), 0, "the module waits for its first use");
  assert.equal(await lab.pressAndStop("Run"), "Stopped.");
  assert.match(await lab.press("Run"), /answered in/);
  assert.equal(await lab.field("Output").inputValue(), ladder(["solve", problem, "--sample"]));
  await refusesMarkup(lab, problem, "Run");
  assert.equal(await lab.press("Race them all"), ladder(["solve", problem], MARKUP));

  await lab.press("Generate");
  assert.equal(await lab.field("Input").inputValue(), ladder(["gen", problem, "--seed", "1"]));
  const count = await lab.field("Approach").locator("option").count();
  assert.equal(await lab.press("Race them all"), `${count} of ${count} approaches answered, and they agree.`);
  assert.equal(await lab.root.locator('[data-state="done"]').count(), count);

  const links = page.locator(".lab-link > a");
  const linked = await links.evaluateAll((all) => all.map((link) => link.dataset.approach));
  assert.deepEqual(new Set(linked), new Set(await lab.field("Approach").locator("option").allTextContents()));
  await links.first().click();
  assert.equal(await lab.field("Approach").inputValue(), linked[0]);
}

/** @type {Check} */
async function watch(page, problem) {
  const lab = new Lab(page.locator("#watch"));
  const seen = () => lab.root.locator(".lab-stage, .lab-sentence").evaluateAll((all) => all.map((part) => part.innerHTML));
  const counter = () => lab.root.locator(".lab-counter").innerText();
  const first = await seen();
  assert.match(first[0], /^<svg/);

  await lab.press("Next");
  assert.match(await counter(), /^2 of/);
  assert.notDeepEqual(await seen(), first);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await seen(), first, "the module draws what the build drew");
  await lab.field("Step").press("End");
  assert.match(await counter(), /^(\d+) of \1$/);

  assert.equal(await lab.pressAndStop("Watch this input"), "Stopped.");
  await refusesMarkup(lab, problem, "Watch this input");
  assert.equal(await lab.press("Example"), "");
  assert.deepEqual(await seen(), first);
}

/** @type {Check} */
async function breakIt(page, problem) {
  const mounts = await page.locator("[data-break]").all();
  assert.equal(mounts.length, await page.locator("details.pitfall").count());
  const first = new Lab(mounts[0]);
  assert.equal(await first.pressAndStop("Try it"), "Stopped.");
  await refusesMarkup(first, problem, "Try it");

  for (const mount of mounts) {
    const [lab, fold] = [new Lab(mount), mount.locator("xpath=following-sibling::*[1]")];
    const [input, printed, answer] = await fold.locator(".io").first().locator("code").allTextContents();
    assert.equal(await fold.getAttribute("open"), null);
    await lab.field("Input").fill(input);
    assert.match(await lab.press("Try it"), /^You broke it/);
    assert.equal((await lab.field("It prints").inputValue()).trim(), printed.trim());
    assert.equal((await lab.field("Right answer").inputValue()).trim(), answer.trim());
    assert.equal(await fold.getAttribute("open"), "");
  }
}

for (const { problem, file } of chapters("lab")) {
  test(problem, (t) =>
    visit(browser, file, async (page) => {
      for (const check of [run, watch, breakIt]) await t.test(check.name, () => check(page, problem));
    }),
  );
}
