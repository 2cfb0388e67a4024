// Run: any approach, or all of them, on any input.
/* exported runLab */
"use strict";

/**
 * @param {HTMLElement} mount
 * @param {string} problem
 * @param {RunSetup} setup
 */
function runLab(mount, problem, setup) {
  const { make, row, button, field } = LabParts;
  const status = new LabStatus(mount);
  const results = make("div", { className: "lab-results" });
  const input = labInput(problem, setup, status, { submit: run, changed: () => results.replaceChildren() });
  const approach = LabParts.menu(setup.approaches.map(({ name }) => name));
  const about = LabParts.note();

  /** @param {string} name */
  function choose(name) {
    approach.value = name;
    about.replaceChildren(...LabParts.raised(`${name}: ${setup.approaches[approach.selectedIndex].about}.`));
  }

  function run() {
    const name = approach.value;
    results.replaceChildren();
    return status.during(`Running ${name}…`, async () => {
      const { text, milliseconds } = await status.engine.ask("run", problem, name, input.value(), 0);
      results.replaceChildren(LabParts.output("Output", text));
      const time = milliseconds < 1 ? "under 1 ms" : LabParts.duration(milliseconds);
      status.say(`${name} answered in ${time}.`, "good");
    });
  }

  const race = () => status.during("Racing…", () => labRace(problem, setup.approaches, input.value(), status, results));
  const runButton = button("Run", run, "lab-primary");
  approach.onchange = () => choose(approach.value);
  choose(setup.approaches[setup.approaches.length - 1].name);

  LabParts.frame(
    mount,
    "Run",
    "The chapter's own Rust, in this page. Give it an input and pick an approach, or race them all.",
    input.element,
    make("hr"),
    row(field("Approach", approach), row(runButton, button("Race them all", race), status.stop)),
    about,
    status.line,
    results,
  );

  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".lab-link > a"))) {
    link.parentElement?.removeAttribute("hidden");
    link.onclick = () => {
      choose(link.dataset.approach ?? "");
      // Following the link moves the focus, so this waits until it has.
      setTimeout(() => runButton.focus({ preventScroll: true }));
    };
  }
}
