// `npm run measure:labs` prints the module's size and its speed. It asserts nothing.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chapters, launch, moduleSizes, ROOT, visit } from "./site.mjs";

const ROUNDS = 5;

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/**
 * The milliseconds from a click on Run to the frame that shows the answer.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<number>}
 */
function click(page) {
  return page.locator("#lab").evaluate(async (lab) => {
    await document.fonts.ready;
    lab.scrollIntoView();
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    /** @type {HTMLElement} */ (lab.querySelector(".lab-primary")).click();
    do await new Promise(requestAnimationFrame);
    while (lab.hasAttribute("data-busy"));
    return performance.now() - start;
  });
}

/**
 * Both sides run `web::running::run`, in turns, on the same input.
 * @param {import("playwright-core").Page} page
 * @param {string} problem
 */
async function contestSize(page, problem) {
  const approach = await page.locator('#lab [aria-label="Approach"]').inputValue();
  const [native, first, warm] = /** @type {number[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    const stopwatch = join(ROOT, "target/release/examples/stopwatch");
    const [shape, size, milliseconds] = execFileSync(stopwatch, [problem], { encoding: "utf8" }).split(" ");
    const times = await page.evaluate(
      async ([problem, approach, shape, size]) => {
        const engine = new LabEngine();
        const { blob } = (await engine.ask("generate", problem, shape, size, "1")).text;
        const times = [];
        for (const budget of [0, 150]) times.push((await engine.ask("run", problem, approach, blob, budget)).milliseconds);
        engine.stop();
        return times;
      },
      [problem, approach, shape, size],
    );
    native.push(Number(milliseconds));
    first.push(times[0]);
    warm.push(times[1]);
  }
  return {
    approach,
    native: rounded(median(native)),
    "one run": rounded(median(first)),
    race: rounded(median(warm)),
    "race / native": rounded(median(warm) / median(native)),
  };
}

const { wasm, script } = moduleSizes();
console.log(`The module has ${wasm} bytes, in a script of ${script}.`);

const browser = await launch();
/** @type {Record<string, object>} */
const rows = {};
for (const { problem, file } of chapters("lab")) {
  rows[problem] = await visit(browser, file, async (page) => ({
    "first click": Math.round(await click(page)),
    "next click": Math.round(await click(page)),
    ...(await contestSize(page, problem)),
  }));
}
console.log(`Chromium ${browser.version()}, in milliseconds. Clicks run the sample; the rest are medians of ${ROUNDS} at contest size.`);
console.table(rows);
await browser.close();
