// Runs at build time, after the browser's own drawing scripts, and hands them the engine's positions.
/* global Bars, Board, Columns, Trial, Words */
/* exported board, bars, columns, advice, move, tell, trial, verdict */

/**
 * A scene from Go holds a Go slice, which is slow to walk.
 * @type {(scene: Scene) => Scene}
 */
const own = ({ piles, factor, turn }) => ({ piles: Array.from(piles), factor, turn });

/** @type {typeof Board.draw} */
function board(scene) {
  return Board.draw(own(scene));
}

/** @type {typeof Bars.draw} */
function bars(scene, top, finest) {
  return Bars.draw(own(scene), top, finest);
}

/** @type {typeof Columns.draw} */
function columns(scene, options) {
  return Columns.draw(own(scene), options);
}

/** @type {(scene: Scene) => string} */
function advice(scene) {
  return Words.advice(own(scene).piles, scene.factor);
}

/** @type {(scene: Scene & {turn: Turn}) => string} */
function move(scene) {
  return Words.move(scene.turn, scene.factor);
}

/** @type {(scene: Scene, measure: bigint) => string} */
function tell(scene, measure) {
  return Words.tell(scene.turn, measure, scene.factor);
}

/** @type {typeof Trial.draw} */
function trial(tallies, base) {
  return Trial.draw(Array.from(tallies), base);
}

/** @type {typeof Trial.verdict} */
function verdict(tallies, base, factor) {
  return Trial.verdict(Array.from(tallies), base, factor);
}
