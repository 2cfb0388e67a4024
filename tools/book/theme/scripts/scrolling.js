// Lets the keyboard reach and scroll the formulas, tables and listings that overflow the column.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  /**
   * A formula in a line of text breaks only after an operator. One with a piece that is wider than
   * its paragraph has to become a scrolling block.
   * @param {Element} formula
   */
  function isTooWide(formula) {
    const paragraph = formula.closest("p, li, figcaption, summary, td, th") ?? main;
    const pieces = [...formula.querySelectorAll(".base")];
    return pieces.some((piece) => piece.clientWidth > paragraph.clientWidth);
  }

  // Each step reads all its sizes before it changes any, so that the page is laid out only once.
  function update() {
    const inline = [...main.querySelectorAll(":not(.katex-display) > .katex")];
    const tooWide = new Set(inline.filter(isTooWide));
    for (const formula of inline) {
      formula.classList.toggle("too-wide", tooWide.has(formula));
    }

    const regions = [
      ...main.querySelectorAll(".katex-display, .too-wide, .table-wrapper, pre > code, .scrolls"),
    ];
    const overflowing = new Set(regions.filter((each) => each.scrollWidth > each.clientWidth));
    for (const region of regions) {
      if (region.classList.toggle("scrolls", overflowing.has(region))) {
        region.setAttribute("tabindex", "0");
      } else {
        region.removeAttribute("tabindex");
      }
    }
  }

  // The column changes size with the window, and when a hint or a listing's hidden lines unfold.
  new ResizeObserver(() => requestAnimationFrame(update)).observe(main);
  document.fonts.addEventListener("loadingdone", update);

  // Otherwise mdBook would take these keys to mean the previous and the next chapter.
  main.addEventListener("keydown", (event) => {
    const inRegion = event.target instanceof Element && event.target.matches(".scrolls");
    if (inRegion && (event.key === "ArrowLeft" || event.key === "ArrowRight")) {
      event.stopPropagation();
    }
  });
});
