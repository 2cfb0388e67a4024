// Fills each mount that the build left in the page with its lab.
"use strict";

// print.html holds every chapter, and is for paper.
if (!/\/print(\.html)?$/.test(location.pathname)) {
  const labs = { lab: runLab, watch: watchLab, break: breakLab, play: playLab };
  for (const [kind, fill] of Object.entries(labs)) {
    /** @type {NodeListOf<HTMLElement>} */
    const mounts = document.querySelectorAll(`[data-${kind}][data-setup]`);
    for (const mount of mounts) {
      fill(mount, mount.dataset[kind] ?? "", JSON.parse(mount.dataset.setup ?? ""));
      // Otherwise mdBook would take an arrow key to mean another chapter.
      mount.addEventListener("keydown", (event) => {
        if (event.key.startsWith("Arrow")) event.stopPropagation();
      });
    }
  }
}
