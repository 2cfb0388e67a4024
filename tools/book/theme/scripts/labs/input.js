// The input of the Run lab: typed, the sample, a file, or generated.
/* exported labInput */
"use strict";

/**
 * @param {string} problem
 * @param {RunSetup} setup
 * @param {LabStatus} status
 * @param {{ submit: () => unknown, changed: () => void }} events
 */
function labInput(problem, setup, status, { submit, changed }) {
  const { make, row, note, button, field, menu, bytes } = LabParts;
  const editor = LabParts.editor(setup.sample, submit, (text) => open(new Blob([text])));
  const tooLong = note();
  /** @type {Blob | undefined} The whole of an input of which the editor shows only the start. */
  let held;

  /** @param {{ start: string, whole: boolean, blob?: Blob }} text */
  function show({ start, whole, blob }) {
    held = whole ? undefined : blob;
    Object.assign(editor, { value: start, readOnly: !whole });
    tooLong.textContent = held ? `Only the start of ${bytes(held.size)} is shown. Press Sample to type again.` : "";
    changed();
  }

  /**
   * @param {string} doing
   * @param {() => Promise<{ text: LabText }>} request
   */
  function fetchInput(doing, request) {
    return status.during(doing, async () => {
      show((await request()).text);
      status.say("The input is ready.");
    });
  }

  /** @param {Blob} file */
  function open(file) {
    return fetchInput("Reading…", () => status.engine.ask("decode", file));
  }

  const picker = make("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) open(file);
    // Otherwise the same file could not be chosen again after it is edited.
    picker.value = "";
  };

  const shape = menu(setup.shapes.map(({ name }) => name));
  const size = make("input", { value: String(setup.tiny), inputMode: "numeric", size: 9 });
  const seed = make("input", { value: "1", inputMode: "numeric", size: 4 });
  const about = note();
  const describe = () => {
    const [smallest, largest, contest] = [setup.smallest, setup.largest, setup.contest].map((n) => n.toLocaleString("en"));
    about.textContent =
      `${shape.value}: ${setup.shapes[shape.selectedIndex].about}. ` +
      `Size (${setup.counts}): ${smallest} to ${largest}; the contest's is ${contest}.`;
  };
  shape.onchange = describe;
  describe();

  const generate = () =>
    fetchInput("Generating…", () => status.engine.ask("generate", problem, shape.value, size.value.replaceAll(",", ""), seed.value));
  const sample = () => {
    if (status.mount.hasAttribute("data-busy")) status.engine.stop();
    show({ start: setup.sample, whole: true });
    status.say("");
  };

  const element = make(
    "div",
    {},
    field("Input", editor),
    tooLong,
    row(
      row(button("Sample", sample), button("Open a file", () => picker.click()), picker),
      row(field("Shape", shape), field("Size", size), field("Seed", seed), button("Generate", generate)),
    ),
    about,
  );
  return { element, value: () => held ?? new Blob([editor.value]) };
}
