// Play: one of the three puzzles, with undo, the count to match, and hints.
/* exported playLab */
"use strict";

/**
 * @param {HTMLElement} mount
 * @param {string} problem
 * @param {PlaySetup} setup
 */
function playLab(mount, problem, setup) {
  const { make, row, button, field } = LabParts;
  const status = new LabStatus(mount);
  const level = LabParts.menu(setup.levels);
  const score = make("p", { className: "lab-score" });
  const board = labBoard(move);
  /** @typedef {{ level: number, deal: number, moves: number[] }} Game */
  /** @type {Game} */
  let game = { level: 0, deal: 0, moves: [] };
  let view = setup.first;
  let queue = Promise.resolve();

  const counted = (/** @type {number} */ count) => `${count} ${count === 1 ? "move" : "moves"}`;

  function draw() {
    const made = game.moves.length;
    board.draw(view);
    score.replaceChildren("Moves ", make("strong", {}, String(made)), " · Best possible ", make("strong", {}, String(view.best)));
    undo.ariaDisabled = restart.ariaDisabled = String(made === 0);
    hint.ariaDisabled = String(view.left === 0);
    if (view.left > 0) status.say("");
    else if (made === view.best) status.say(`Solved in ${counted(made)}. Nobody can do better.`, "good");
    else status.say(`Solved in ${counted(made)}. It can be done in ${view.best}.`, "good");
  }

  /**
   * Keys may come faster than replies, so each change waits for those before it.
   * @param {() => Partial<Game> | undefined} change
   */
  function update(change) {
    queue = queue.then(async () => {
      const changed = change();
      if (!changed) return;
      const next = { ...game, ...changed };
      await status.during("", async () => {
        view = await status.engine.ask("play", problem, next.level, next.deal, next.moves);
        game = next;
        draw();
      });
    });
  }

  /** @param {(move: GameMove) => boolean} choose */
  function move(choose) {
    update(() => {
      const chosen = view.moves.find(choose);
      return chosen && { moves: [...game.moves, chosen.id] };
    });
  }

  function showHint() {
    if (view.hint !== null) status.say(`${board.point(view.hint)}. The shortest way from here takes ${counted(view.left)}.`);
  }

  const undo = button("Undo", () => update(() => ({ moves: game.moves.slice(0, -1) })));
  const restart = button("Restart", () => update(() => ({ moves: [] })));
  const hint = button("Hint", () => (queue = queue.then(showHint)));
  const deal = button("New game", () => update(() => ({ deal: game.deal + 1, moves: [] })));
  level.onchange = () => update(() => ({ level: level.selectedIndex, moves: [] }));

  const side = make("div", { className: "lab-side" }, score, row(undo, restart, hint), row(field("Level", level), deal), status.line);
  LabParts.frame(mount, "Play", setup.rules, make("div", { className: "lab-game" }, make("div", { className: "lab-stage" }, board.element), side));
  draw();
}
