// A game's picture, with a button over each move, for mouse, touch and keyboard.
/* exported labBoard */
"use strict";

/** @param {(choose: (move: GameMove) => boolean) => void} play Makes the chosen move, if it is legal. */
function labBoard(play) {
  const element = LabParts.make("div", { className: "lab-board", tabIndex: 0, role: "group", ariaLabel: "Board" });
  /** @type {{ move: GameMove, button: HTMLButtonElement }[]} In reading order, if they have no keys. */
  let spots = [];
  /** @type {GameMove | undefined} Where the arrow keys start from. */
  let cursor;

  /** @param {GameView} view */
  function draw({ picture, moves }) {
    const svg = LabParts.picture(picture);
    const { x, y, width, height } = svg.viewBox.baseVal;
    const percent = (/** @type {number} */ share) => `${100 * share}%`;
    spots = moves.map((move) => {
      const button = LabParts.button("", () => play(({ id }) => id === move.id), "lab-spot");
      Object.assign(button, { ariaLabel: move.label, tabIndex: -1, onfocus: () => (cursor = move) });
      Object.assign(button.style, {
        left: percent((move.area[0] - x) / width),
        top: percent((move.area[1] - y) / height),
        width: percent(move.area[2] / width),
        height: percent(move.area[3] / height),
      });
      return { move, button };
    });
    const hadFocus = element.contains(document.activeElement);
    element.replaceChildren(svg, ...spots.map(({ button }) => button));
    const same = spots.find(({ move }) => move.id === cursor?.id);
    if (hadFocus) (same?.button ?? element).focus({ preventScroll: true });
  }

  /**
   * Left and right go through the spots in order; up and down go to the nearest that way.
   * @param {string} key
   */
  function neighbour(key) {
    if (!cursor) return spots[0];
    const { id, area } = cursor;
    if (key === "arrowright") return spots.find(({ move }) => move.id > id) ?? spots[0];
    if (key === "arrowleft") return spots.filter(({ move }) => move.id < id).at(-1) ?? spots.at(-1);
    const distance = (/** @type {GameMove} */ move) => Math.hypot(2 * (move.area[0] - area[0]), move.area[1] - area[1]);
    const thatWay = spots.filter(({ move }) => Math.sign(move.area[1] - area[1]) === (key === "arrowup" ? -1 : 1));
    return thatWay.sort((a, b) => distance(a.move) - distance(b.move))[0];
  }

  element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const isArrow = key.startsWith("arrow");
    if (isArrow) event.preventDefault();
    if (isArrow && !spots.some(({ move }) => move.key?.startsWith("arrow"))) neighbour(key)?.button.focus();
    else play((move) => move.key === key);
  };

  /**
   * Marks a move, and readies it for Enter.
   * @param {number} id
   */
  function point(id) {
    const spot = spots.find(({ move }) => move.id === id);
    spot?.button.classList.add("lab-hinted");
    spot?.button.focus();
    return spot?.move.label;
  }

  return { element, draw, point };
}
