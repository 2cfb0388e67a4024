// Runs every approach on one input, and shows their times as bars.
/* exported labRace */
"use strict";

/**
 * @param {string} problem
 * @param {Choice[]} approaches Slowest first.
 * @param {Blob} input
 * @param {LabStatus} status
 * @param {HTMLElement} results
 */
async function labRace(problem, approaches, input, status, results) {
  const { make, duration } = LabParts;
  const BUDGET_MILLISECONDS = 150;
  const lanes = approaches.map(({ name }) => {
    const bar = make("span", { className: "lab-bar" });
    const result = make("span", { className: "lab-time" }, "waiting");
    const track = make("span", { className: "lab-track" }, bar, result);
    const element = make("li", {}, make("span", { className: "lab-name" }, name), track);
    return { name, element, bar, result, milliseconds: 0 };
  });

  /**
   * @param {(typeof lanes)[number]} lane
   * @param {string} state
   */
  function mark({ element, result }, state, text = state) {
    element.dataset.state = state;
    result.textContent = text;
  }

  function scaleBars() {
    const timed = lanes.filter((lane) => lane.milliseconds > 0);
    const times = timed.map((lane) => lane.milliseconds);
    const origin = Math.min(...times) / 2;
    const span = Math.max(2, Math.log10(Math.max(...times) / origin));
    for (const { bar, milliseconds } of timed) {
      bar.style.setProperty("--share", String(Math.log10(milliseconds / origin) / span));
    }
  }

  const scale = LabParts.note("The bars are on a logarithmic scale. Quick runs are repeated, and the best time counts.");
  results.replaceChildren(make("ol", { className: "lab-race" }, ...lanes.map((lane) => lane.element)), scale);

  // The fastest go first, so that stopping a slow one loses nothing else.
  /** @type {LabText | undefined} */
  let answer;
  const queue = [...lanes].reverse();
  for (const [index, lane] of queue.entries()) {
    mark(lane, "running");
    try {
      const { text, milliseconds } = await status.engine.ask("run", problem, lane.name, input, BUDGET_MILLISECONDS);
      if (!answer) results.append(LabParts.output("Output", (answer = text)));
      const agrees = await status.engine.ask("agrees", problem, input, text.blob, answer.blob);
      mark(lane, agrees ? "done" : "differs", duration(milliseconds) + (agrees ? "" : ", with another answer"));
      lane.milliseconds = milliseconds;
      scaleBars();
    } catch (error) {
      if (error instanceof LabStopped) {
        mark(lane, "stopped");
        queue.slice(index + 1).forEach((later) => mark(later, "stopped", "not run"));
        throw error;
      }
      // What the default approach cannot take is the input's fault.
      if (!answer) {
        results.replaceChildren();
        throw error;
      }
      mark(lane, "refused", /** @type {Error} */ (error).message);
    }
  }

  const finished = lanes.filter((lane) => lane.milliseconds > 0).length;
  const count = `${finished} of ${lanes.length} approaches answered`;
  if (lanes.some((lane) => lane.element.dataset.state === "differs")) status.say(`${count}, but not alike.`, "bad");
  else status.say(finished > 1 ? `${count}, and they agree.` : `${count}.`, "good");
}
