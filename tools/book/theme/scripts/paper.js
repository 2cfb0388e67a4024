// Readies the page for printing: the light theme, hints unfolded, and widths for paper.css to fit.
"use strict";

addEventListener("beforeprint", () => {
  const root = document.documentElement;
  const screenClasses = root.className;
  root.classList.remove("rust", "coal", "navy", "ayu");
  root.classList.add("light");

  const folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
  folded.forEach((details) => (details.open = true));

  /** @type {NodeListOf<HTMLElement>} */
  const wide = document.querySelectorAll(
    ".katex-display > .katex, .too-wide > .katex-html, .table-wrapper > table",
  );
  wide.forEach((element) => (element.style.width = "min-content"));
  const widths = [...wide].map(
    (element) => element.offsetWidth / parseFloat(getComputedStyle(element).fontSize),
  );
  wide.forEach((element, index) => {
    element.style.width = "";
    element.style.setProperty("--width-in-em", String(widths[index]));
  });

  // A PDF's bookmarks leave out whatever is hidden from screen readers.
  const inHeadings = document.querySelectorAll(".header .katex-html");
  inHeadings.forEach((formula) => (formula.ariaHidden = "false"));

  // A link to a file on this disk would lead nowhere from a PDF that is passed on.
  const local = [...document.querySelectorAll("a")].filter(
    (link) => link.protocol === "file:" && link.pathname !== location.pathname,
  );
  const addresses = local.map((link) => link.getAttribute("href") ?? "");
  local.forEach((link) => link.removeAttribute("href"));

  const restore = () => {
    local.forEach((link, index) => link.setAttribute("href", addresses[index]));
    root.className = screenClasses;
    inHeadings.forEach((formula) => (formula.ariaHidden = "true"));
    folded.forEach((details) => (details.open = false));
  };
  addEventListener("afterprint", restore, { once: true });
});

// Printing does not wait for a font that only a folded hint uses.
if (location.pathname.includes("print")) {
  addEventListener("DOMContentLoaded", () => document.fonts.forEach((font) => void font.load()));
}
