// Runs at build time, after the browser's own drawing scripts, and hands them the engine's positions.
/* global Bars, Board, Columns, Figures, Trial, Words */
/* exported board, bars, columns, advice, lastMove, story, trial, verdict, call */

/** @typedef {ColumnOptions & {startMeasure: bigint, heaviest: bigint, finest: boolean}} Setting */

/**
 * A scene from Go holds a Go slice, which is slow to walk.
 * @type {(scene: Scene) => Scene}
 */
const withArray = ({ piles, factor, turn }) => ({ piles: Array.from(piles), factor, turn });

/** @type {(scene: Scene) => string} */
function board(scene) {
  return Board.draw(withArray(scene));
}

/** @type {(scene: Scene, setting: Setting) => string} */
function bars(scene, { heaviest, finest }) {
  return Bars.draw(withArray(scene), heaviest, finest);
}

/** @type {(scene: Scene, setting: Setting) => string} */
function columns(scene, setting) {
  return Columns.draw(withArray(scene), setting);
}

/** @type {(scene: Scene) => string} */
function advice(scene) {
  return Words.advice(withArray(scene).piles, scene.factor);
}

/** @type {(scene: Scene & {turn: Turn}) => string} */
function lastMove(scene) {
  return Words.move(scene.turn, scene.factor);
}

/** @type {(scene: Scene, setting: Setting) => string} */
function story(scene, { startMeasure }) {
  return Words.tell(scene.turn, startMeasure, scene.factor);
}

/** @type {typeof Trial.draw} */
function trial(counts, base) {
  return Trial.draw(Array.from(counts), base);
}

/** @type {typeof Trial.verdict} */
function verdict(counts, base, factor) {
  return Trial.verdict(Array.from(counts), base, factor);
}

/**
 * Calls a function by its name, such as "Blocks.draw". Only eval can reach a script's constants.
 * @type {(name: string, json: string) => string}
 */
function call(name, json) {
  /** @type {any[]} */
  const args = JSON.parse(json);
  return (0, eval)(name)(...args.map((arg) => (arg?.factor && (arg.sizes || arg.run) ? Figures.replay(arg) : arg)));
}
