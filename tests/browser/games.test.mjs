// Each game is played to the end by mouse, by touch and by keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chapters, Lab, launch, visit } from "./site.mjs";

const browser = await launch();
after(() => browser.close());

class Game extends Lab {
  /** The moves made, and the fewest possible. */
  async score() {
    return (await this.root.locator(".lab-score strong").allTextContents()).map(Number);
  }

  picture() {
    return this.root.locator(".lab-board > svg").innerHTML();
  }

  /** @param {number} count */
  async reach(count) {
    await this.root.locator(`.lab-score strong:first-of-type:text-is("${count}")`).waitFor();
  }

  /**
   * Follows the hints, making each with `make`, and returns the moves' labels.
   * @param {(spot: import("playwright-core").Locator) => Promise<void>} make
   */
  async win(make) {
    const [, best] = await this.score();
    const labels = [];
    for (let made = 1; made <= best; made++) {
      await this.button("Hint").press("Enter");
      const spot = this.root.locator(".lab-hinted");
      labels.push((await spot.getAttribute("aria-label")) ?? "");
      await make(spot);
      await this.reach(made);
    }
    assert.equal(await this.status(), `Solved in ${best} moves. Nobody can do better.`);
    return labels;
  }

  /**
   * Makes the move called `label` with the keys that the rules name, and no hint.
   * @param {string} label
   */
  async type(label) {
    const { keyboard } = this.root.page();
    const word = label.split(" ").at(-1) ?? "";
    if (label.startsWith("Pull")) return keyboard.press(word);
    if (label.startsWith("Slide")) return keyboard.press(`Arrow${word[0].toUpperCase()}${word.slice(1)}`);
    const focused = () => this.root.evaluate(() => document.activeElement?.ariaLabel);
    for (let presses = 0; (await focused()) !== label; presses++) {
      assert.ok(presses < 60, `the arrow keys never reach "${label}"`);
      await keyboard.press("ArrowRight");
    }
    return keyboard.press("Enter");
  }
}

test("there are three games", () => {
  assert.deepEqual(chapters("play").map(({ problem }) => problem), ["puzzle", "rotation-game", "square-destroyer"]);
});

for (const { problem, file } of chapters("play")) {
  test(`${problem} by mouse, then by keyboard`, () =>
    visit(browser, file, async (page) => {
      const game = new Game(page.locator("#play"));
      const start = await game.picture();
      const labels = await game.win((spot) => spot.click());

      await game.button("Undo").click();
      await game.reach(labels.length - 1);
      assert.equal(await game.status(), "");
      await game.button("Restart").click();
      await game.reach(0);
      assert.equal(await game.picture(), start);

      await game.field("Board").focus();
      for (const [made, label] of labels.entries()) {
        await game.type(label);
        await game.reach(made + 1);
      }
      assert.match(await game.status(), /^Solved/);

      await game.button("New game").click();
      await game.reach(0);
      assert.notEqual(await game.picture(), start);
      await game.field("Level").selectOption("Hard");
      assert.equal(await game.status(), "");
      assert.ok((await game.score())[1] > labels.length);
    }));

  test(`${problem} by touch, on a phone`, () =>
    visit(browser, file, (page) => new Game(page.locator("#play")).win((spot) => spot.tap()).then(() => {}), {
      viewport: { width: 375, height: 700 },
      hasTouch: true,
    }));
}
