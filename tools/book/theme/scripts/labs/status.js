// A lab's line of status and its Stop button, and the one task that it may have under way.
/* exported LabStatus */
"use strict";

class LabStatus {
  engine = new LabEngine();
  line = LabParts.make("p", { className: "lab-status", role: "status" });
  stop = LabParts.button("Stop", () => this.engine.stop());
  refusePaste = () => this.say("error: that is too long to paste here; a small input will do", "bad");
  #tasks = 0;

  /** @param {HTMLElement} mount */
  constructor(mount) {
    this.mount = mount;
    this.#setBusy(false);
  }

  /**
   * @param {string} text
   * @param {"" | "good" | "bad"} tone
   */
  say(text, tone = "") {
    this.line.textContent = text;
    this.line.dataset.tone = tone;
  }

  /**
   * Runs `task`, and reports its failure. It takes the place of any task under way.
   * @param {string} doing
   * @param {() => Promise<unknown>} task
   */
  async during(doing, task) {
    const number = ++this.#tasks;
    this.say(doing);
    this.#setBusy(true);
    try {
      await task();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (number !== this.#tasks) return;
      if (error instanceof LabStopped) this.say(message);
      else this.say(`error: ${message}`, "bad");
    }
    if (number === this.#tasks) this.#setBusy(false);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.mount.toggleAttribute("data-busy", busy);
    this.stop.ariaDisabled = String(!busy);
  }
}
