// The built book, in headless Chromium, from file://.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = resolve(process.env.LADDER_SITE ?? join(ROOT, "target/book"));
assert.ok(existsSync(join(SITE, "labs/module.js")), `${SITE} has no labs: run \`cargo book\``);

/** The bytes of the labs' WebAssembly, and of the script that carries it gzipped. */
export function moduleSizes() {
  const script = readFileSync(join(SITE, "labs/module.js"), "utf8");
  const wasm = gunzipSync(Buffer.from(script.split('wasm: "').at(-1)?.split('"')[0] ?? "", "base64"));
  return { wasm: wasm.length, script: Buffer.byteLength(script) };
}

/** The pages that a reader meets one at a time. */
export const PAGES = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".html") && !["print.html", "toc.html"].includes(file))
  .sort();

/**
 * The problems whose chapters have a mount of this kind.
 * @param {"lab" | "watch" | "break" | "play"} kind
 */
export function chapters(kind) {
  const found = PAGES.flatMap((file) => {
    const problem = readFileSync(join(SITE, file), "utf8").match(`data-${kind}="([a-z-]+)"`)?.[1];
    return problem ? [{ problem, file }] : [];
  });
  assert.ok(found.length > 0, `no page has a ${kind} mount`);
  return found;
}

/** @param {string[]} args */
export function launch(args = []) {
  const name = process.env.CHROMIUM ?? "chromium";
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, name));
  const executablePath = [...places, resolve(name)].find(existsSync);
  assert.ok(executablePath, `there is no ${name}: put it on PATH, or name a browser in CHROMIUM`);
  return chromium.launch({ executablePath, args });
}

/** @param {string} file */
export const address = (file) => pathToFileURL(join(SITE, file)).href;

/**
 * Opens a page for `use`, and fails if it logs an error or asks the network for anything.
 * @template Result
 * @param {import("playwright-core").Browser} browser
 * @param {string} file
 * @param {(page: import("playwright-core").Page) => Promise<Result>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(browser, file, use, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, offline: true, ...options });
  /** @type {string[]} */
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  try {
    const page = await context.newPage();
    await page.goto(address(file));
    const result = await use(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await context.close();
  }
}

/** One lab, driven by its labels. */
export class Lab {
  /** @param {import("playwright-core").Locator} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {string} label */
  field(label) {
    return this.root.locator(`[aria-label="${label}"]`);
  }

  /** @param {string} label */
  button(label) {
    return this.root.locator(`button:text-is("${label}")`);
  }

  /** The line of status, once the lab is at rest. */
  async status() {
    return (await this.root.locator(":scope:not([data-busy]) .lab-status").textContent()) ?? "";
  }

  /** @param {string} label */
  async press(label) {
    await this.button(label).click();
    return this.status();
  }

  /**
   * Presses Stop before the worker can answer, however quick it is.
   * @param {string} label
   */
  async pressAndStop(label) {
    await this.root.evaluate((root, first) => {
      const buttons = [...root.querySelectorAll("button")];
      for (const name of [first, "Stop"]) buttons.find((button) => button.textContent === name)?.click();
    }, label);
    return this.status();
  }
}

/** It would log an error, as well as add an element, if it were ever taken for markup. */
export const MARKUP = "<img/src=x>";
