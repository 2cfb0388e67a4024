// Watch: the chapter's key algorithm, a step at a time.
/* exported watchLab */
"use strict";

/**
 * @param {HTMLElement} mount
 * @param {string} problem
 * @param {WatchSetup} setup
 */
function watchLab(mount, problem, setup) {
  const { make, row, button, field } = LabParts;
  const status = new LabStatus(mount);
  const editor = LabParts.editor(setup.example, () => load(editor.value, 0), status.refusePaste);
  const stage = make("div", { className: "lab-stage panels" });
  const sentence = make("p", { className: "lab-sentence", ariaLive: "polite" });
  const slider = make("input", { type: "range", min: "1", ariaLabel: "Step" });
  const counter = make("span", { className: "lab-counter" });
  const back = button("Back", () => go(index - 1));
  const next = button("Next", () => go(index + 1), "lab-primary");
  /** Until the module is loaded, only the example's first step is here. */
  let steps = [setup.first];
  let count = setup.count;
  let index = 0;

  function draw() {
    stage.replaceChildren(...steps[index].panels.map(LabParts.picture));
    sentence.textContent = steps[index].sentence;
    // Not "Step 6": a sentence may count the algorithm's own steps, which differ.
    counter.textContent = `${index + 1} of ${count}`;
    Object.assign(slider, { max: String(count), value: String(index + 1) });
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === count - 1);
  }

  /**
   * @param {string} input
   * @param {number} [first] Without it, the step that the reader has asked for by then.
   */
  function load(input, first) {
    return status.during("Drawing…", async () => {
      steps = await status.engine.ask("watch", problem, input);
      count = steps.length;
      index = first ?? index;
      draw();
      status.say("");
      // On a phone, the editor's buttons are a screen below the picture.
      if (first !== undefined) controls.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {number} wanted */
  function go(wanted) {
    index = Math.max(0, Math.min(count - 1, wanted));
    if (steps.length === count) draw();
    else if (!mount.hasAttribute("data-busy")) load(setup.example);
  }

  slider.oninput = () => go(slider.valueAsNumber - 1);
  const controls = row(back, next, slider, counter);
  controls.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target !== slider && !event.altKey) go(index + step);
  };

  const example = () => load((editor.value = setup.example), 0);
  LabParts.frame(
    mount,
    "Watch",
    `Step through ${setup.title}, on this input or a small one of your own.`,
    controls,
    stage,
    sentence,
    make("hr"),
    field("Input", editor),
    row(button("Watch this input", () => load(editor.value, 0)), button("Example", example), status.stop),
    status.line,
  );
  draw();
}
