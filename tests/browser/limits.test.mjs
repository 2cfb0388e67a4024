// Long runs, long texts and crashes leave the page in working order.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ladder } from "./native.mjs";
import { Lab, launch, visit } from "./site.mjs";

// 128 MiB, so that running out of memory is quick.
const browser = await launch(["--js-flags=--wasm-max-mem-pages=2048"]);
after(() => browser.close());

test("Stop ends a long run and a race, which also shows refusals", () =>
  visit(browser, "circle.html", async (page) => {
    const lab = new Lab(page.locator("#lab"));
    await lab.field("Input").fill("999983 3 4000000000 5");
    await lab.button("Race them all").click();
    await lab.root.locator('[data-state="running"]', { hasText: "iterate" }).waitFor();
    assert.equal(await lab.press("Stop"), "Stopped.");
    assert.deepEqual((await lab.root.locator(".lab-time").allTextContents()).slice(0, 2), ["not run", "stopped"]);

    await lab.field("Approach").selectOption("iterate");
    await lab.button("Run").click();
    await lab.field("Input").fill("10 3 99 5");
    assert.equal(await lab.press("Stop"), "Stopped.");

    assert.equal(await lab.press("Race them all"), "3 of 4 approaches answered, and they agree.");
    const refusal = await lab.root.locator('[data-state="refused"] .lab-time').textContent();
    assert.equal(`error: ${refusal}`, ladder(["solve", "circle", "--approach", "simulate"], "10 3 99 5"));
  }));

test("an input that does not break a pitfall, or is outside the limits, unfolds nothing", () =>
  visit(browser, "circle.html", async (page) => {
    const lab = new Lab(page.locator("[data-break]").first());
    await lab.field("Input").fill("7 2 4 3");
    assert.match(await lab.press("Try it"), /^It holds/);
    await lab.field("Input").fill("7000000 2 4 3");
    assert.match(await lab.press("Try it"), /^error: n is 7,000,000, outside/);
    assert.equal(await page.locator("details[open]").count(), 0);
  }));

test("a sample that breaks a pitfall unfolds nothing", () =>
  visit(browser, "circle.html", async (page) => {
    const lab = new Lab(page.locator("[data-break]").first());
    assert.match(await lab.press("Try it"), /^Even the sample breaks it/);
    assert.equal(await lab.field("Right answer").inputValue(), ladder(["solve", "circle", "--sample"]));
    assert.equal(await page.locator("details[open]").count(), 0);
  }));

test("on a phone, watching an input brings its first step into view", () =>
  visit(
    browser,
    "team-them-up.html",
    async (page) => {
      const lab = new Lab(page.locator("#watch"));
      await lab.button("Watch this input").evaluate((button) => button.scrollIntoView({ block: "center" }));
      await lab.press("Watch this input");
      const [menu, next] = await Promise.all([page.locator("#mdbook-menu-bar"), lab.button("Next")].map((part) => part.boundingBox()));
      assert.ok(menu && next && next.y >= menu.height);
    },
    { viewport: { width: 375, height: 700 } },
  ));

test("a panic is reported, and the next request gets a fresh worker", () =>
  visit(browser, "circle.html", async (page) => {
    const [message, text] = await page.evaluate(async () => {
      const engine = new LabEngine();
      const message = await engine.ask("attempt", "circle", "no-such-pitfall", "10 3 4 5").catch(String);
      return [message, (await engine.ask("run", "circle", "cycle", new Blob(["10 3 4 5"]), 0)).text.start];
    });
    assert.match(String(message), /the program panicked at .*pitfall of this name/s);
    assert.equal(text, "5\n");
  }));

test("running out of memory is reported, and long texts are cut short but kept whole", () =>
  visit(browser, "truck.html", async (page) => {
    const lab = new Lab(page.locator("#lab"));
    await lab.field("Size").fill("5,000,000");
    assert.match(await lab.press("Generate"), /^error: the browser ran out of memory/);

    await lab.field("Size").fill("20000");
    await lab.press("Generate");
    assert.match(await lab.press("Run"), /answered in/);
    for (const label of ["Input", "Output"]) assert.ok((await lab.field(label).inputValue()).length <= 20_000);
    const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Save it all").click()]);
    const saved = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    assert.equal(saved, ladder(["solve", "truck"], ladder(["gen", "truck", "--size", "20000", "--seed", "1"])));
  }));

test("a huge paste never reaches an editor", () =>
  visit(browser, "block.html", async (page) => {
    const text = `500000\n${"1 2 ".repeat(250_000)}`;
    const [run, watch] = ["#lab", "#watch"].map((id) => new Lab(page.locator(id)));
    for (const lab of [run, watch]) {
      const allowed = await lab.field("Input").evaluate((editor, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        return editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      }, text);
      assert.equal(allowed, false);
    }
    assert.match(await watch.status(), /too long to paste/);
    await run.status();
    await run.press("Run");
    assert.equal(await run.field("Output").inputValue(), ladder(["solve", "block"], text));
  }));

test("a file is opened as the command line opens it", () =>
  visit(browser, "circle.html", async (page) => {
    const lab = new Lab(page.locator("#lab"));
    const buffer = Buffer.from("\ufeff7 2\u30004 3\r\n", "utf16le");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.button("Open a file").click()]);
    await chooser.setFiles({ name: "circle.in", mimeType: "text/plain", buffer });
    assert.equal(await lab.status(), "The input is ready.");
    await lab.press("Run");
    assert.equal(await lab.field("Output").inputValue(), ladder(["solve", "circle"], buffer));
  }));
