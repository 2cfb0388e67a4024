// Break it: the reader looks for an input that a pitfall gets wrong.
/* exported breakLab */
"use strict";

/**
 * @param {HTMLElement} mount It stands just before the fold with the explanation.
 * @param {string} problem
 * @param {BreakSetup} setup
 */
function breakLab(mount, problem, setup) {
  const { make, row, button, field, output } = LabParts;
  const status = new LabStatus(mount);
  const editor = LabParts.editor(setup.sample, attempt, status.refusePaste);
  const results = make("div", { className: "lab-results lab-pair" });

  const words = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");

  function attempt() {
    const input = editor.value;
    results.replaceChildren();
    return status.during("Running both…", async () => {
      const { printed, answer, fault } = await status.engine.ask("attempt", problem, setup.pitfall, input);
      results.replaceChildren(output("It prints", printed), output("Right answer", answer));
      if (fault === null) return status.say("It holds: the answer is right. Try another input.");
      // The editor starts with the sample, so one click would give the explanation away.
      if (words(input) === words(setup.sample)) return status.say("Even the sample breaks it. Now find an input of your own.");
      status.say(`You broke it: ${fault}.`, "good");
      mount.nextElementSibling?.setAttribute("open", "");
    });
  }

  LabParts.frame(
    mount,
    "Break it",
    "Find an input within the limits that this program gets wrong.",
    field("Input", editor),
    LabParts.note(`Limits: ${setup.limits}.`),
    row(button("Try it", attempt, "lab-primary"), status.stop),
    status.line,
    results,
  );
}
