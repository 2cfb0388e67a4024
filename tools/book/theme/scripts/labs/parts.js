// The pieces that labs are built of. Strings become text nodes, never markup.
/* exported LabParts */
"use strict";

class LabParts {
  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  static make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
  }

  /**
   * @param {HTMLElement} mount
   * @param {string} title
   * @param {string} introduction
   * @param {Node[]} children
   */
  static frame(mount, title, introduction, ...children) {
    const { make } = LabParts;
    Object.assign(mount, { className: "lab", role: "group", ariaLabel: title });
    const lead = make("p", { className: "lab-lead" }, make("strong", {}, title), " ", introduction);
    mount.append(lead, ...children);
  }

  /** @param {(Node | string)[]} children */
  static row(...children) {
    return LabParts.make("div", { className: "lab-row" }, ...children);
  }

  /** @param {string} [text] */
  static note(text = "") {
    return LabParts.make("p", { className: "lab-note" }, ...LabParts.raised(text));
  }

  /**
   * Text such as `n ≤ 10^5`, with its exponents raised and each comparison kept on one line.
   * @param {string} text
   */
  static raised(text) {
    const pieces = text.replace(/ ([≤<≠]) /g, "\u00a0$1\u00a0").split(/\^(\w+|\([^)]*\))/);
    return pieces.map((piece, index) => (index % 2 ? LabParts.make("sup", {}, piece.replace(/[()]/g, "")) : piece));
  }

  /**
   * A button is switched off by `ariaDisabled`, which does not take the focus away from it.
   * @param {string} label
   * @param {() => unknown} action
   */
  static button(label, action, className = "") {
    const button = LabParts.make("button", { type: "button", className }, label);
    button.onclick = () => button.ariaDisabled === "true" || void action();
    return button;
  }

  /**
   * @param {string} label
   * @param {HTMLElement} control
   */
  static field(label, control) {
    const { make } = LabParts;
    control.ariaLabel = label;
    return make("label", { className: "lab-field" }, make("span", {}, label), control);
  }

  /** @param {string[]} names */
  static menu(names) {
    return LabParts.make("select", {}, ...names.map((name) => new Option(name)));
  }

  /**
   * @param {string} value
   * @param {() => unknown} submit Called on Ctrl-Enter.
   * @param {(text: string) => unknown} divert Gets a paste so long that it would freeze the editor.
   */
  static editor(value, submit, divert) {
    const editor = LabParts.make("textarea", { value, spellcheck: false, wrap: "off", autocapitalize: "off" });
    editor.rows = Math.min(8, Math.max(2, value.split("\n").length));
    editor.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
    };
    editor.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= 200_000) return;
      event.preventDefault();
      divert(text);
    };
    return editor;
  }

  /**
   * @param {string} label
   * @param {LabText} text
   */
  static output(label, { start, whole, blob }) {
    const { make, field, note, bytes, button } = LabParts;
    const rows = Math.min(8, Math.max(start.length > 40 ? 3 : 1, start.trimEnd().split("\n").length));
    const box = make("textarea", { value: start, readOnly: true, rows });
    const output = make("div", { className: "lab-output" }, field(label, box));
    if (!whole) {
      const save = () => {
        const href = URL.createObjectURL(blob);
        make("a", { href, download: "output.txt" }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      };
      output.append(LabParts.row(note(`Only the start of ${bytes(blob.size)} is shown.`), button("Save it all", save)));
    }
    return output;
  }

  /**
   * Markup from tools/figures, which is the only markup that a lab inserts.
   * @param {string} markup
   */
  static picture(markup) {
    const parsed = new DOMParser().parseFromString(markup, "image/svg+xml");
    return /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
  }

  /** @param {number} count */
  static bytes(count) {
    return count < 1e6 ? `${Math.ceil(count / 1e3)} kB` : `${(count / 1e6).toFixed(1)} MB`;
  }

  /** @param {number} milliseconds */
  static duration(milliseconds) {
    const [factor, unit] = milliseconds < 1 ? [1e3, "µs"] : milliseconds < 1e3 ? [1, "ms"] : [1e-3, "s"];
    return `${Number((milliseconds * factor).toPrecision(3))} ${unit}`;
  }
}
