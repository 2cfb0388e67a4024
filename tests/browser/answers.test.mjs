// The module gives the native answers, although its `usize` has 32 bits.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ladder } from "./native.mjs";
import { chapters, launch, ROOT, visit } from "./site.mjs";

/** An approach that needs more milliseconds than this natively gets a smaller input. */
const PATIENCE = 500;

const browser = await launch();
after(() => browser.close());

/**
 * @param {import("playwright-core").Page} page
 * @param {string} problem
 */
async function compare(page, problem) {
  /** @type {RunSetup} */
  const setup = JSON.parse((await page.locator("#lab").getAttribute("data-setup")) ?? "");
  const engine = await page.evaluateHandle(() => new LabEngine());
  const approaches = setup.approaches.map(({ name }) => name);
  const best = approaches[approaches.length - 1];
  /** @typedef {{ native: string | Buffer, blob: import("playwright-core").JSHandle<Blob>, name: string }} Input */

  /**
   * @param {string} shape
   * @param {number} size
   * @returns {Promise<Input>}
   */
  async function generate(shape, size) {
    const native = ladder(["gen", problem, "--shape", shape, "--size", String(size), "--seed", "7"]) ?? "";
    const blob = await engine.evaluateHandle(
      async (engine, [problem, shape, size]) => (await engine.ask("generate", problem, shape, size, "7")).text.blob,
      [problem, shape, String(size)],
    );
    assert.ok((await blob.evaluate((blob) => blob.text())) === native, `${shape} ${size} is generated differently`);
    return { native, blob, name: `${shape} ${size}` };
  }

  /**
   * Compares the outputs or the errors, and says whether there was an answer.
   * @param {string} approach
   * @param {Input} input
   * @param {number} [timeout]
   */
  async function answers(approach, { native, blob, name }, timeout) {
    const expected = ladder(["solve", problem, "--approach", approach], native, timeout);
    if (expected === undefined) return false;
    const found = await page.evaluate(
      ({ engine, problem, approach, blob }) =>
        engine.ask("run", problem, approach, blob, 0).then(
          ({ text }) => text.blob.text(),
          (error) => `error: ${error.message}`,
        ),
      { engine, problem, approach, blob },
    );
    assert.equal(found, expected, `${approach} on ${name}`);
    return !found.startsWith("error:");
  }

  for (const { name } of setup.shapes) {
    const tiny = await generate(name, setup.tiny);
    for (const approach of approaches) assert.ok(await answers(approach, tiny));
    assert.ok(await answers(best, await generate(name, setup.contest)));
  }

  let waiting = approaches;
  for (let size = setup.contest; size > setup.tiny && waiting.length > 0; size = Math.floor(size / 3)) {
    const input = await generate(setup.shapes[0].name, size);
    const unanswered = [];
    for (const approach of waiting) if (!(await answers(approach, input, PATIENCE))) unanswered.push(approach);
    waiting = unanswered;
  }

  const cases = join(ROOT, "tests/cases", problem);
  for (const name of existsSync(cases) ? readdirSync(cases).filter((file) => file.endsWith(".in")) : []) {
    const native = readFileSync(join(cases, name));
    const blob = await page.evaluateHandle((bytes) => new Blob([new Uint8Array(bytes)]), [...native]);
    for (const approach of approaches) await answers(approach, { native, blob, name }, approach === best ? undefined : PATIENCE);
  }

  // A 32-bit `usize` would take each of these numbers for the one that it replaces.
  for (const { 0: number, index } of [...setup.sample.matchAll(/\d+/g)].slice(0, 8)) {
    const native = setup.sample.slice(0, index) + (Number(number) + 2 ** 32) + setup.sample.slice(index + number.length);
    const blob = await page.evaluateHandle((text) => new Blob([text]), native);
    await answers(best, { native, blob, name: native });
  }
}

for (const { problem, file } of chapters("lab")) {
  test(problem, () => visit(browser, file, (page) => compare(page, problem)));
}
