// Runs at build time, and hands the engine's positions to the browser's own drawing scripts.
import * as Bars from 'static/js/draw/bars.js';
import * as Board from 'static/js/draw/board.js';
import * as Columns from 'static/js/draw/columns.js';
import * as Halves from 'static/js/draw/halves.js';
import * as Parts from 'static/js/draw/parts.js';
import * as Trial from 'static/js/draw/trial.js';
import { replay } from 'static/js/record.js';
import * as Words from 'static/js/words.js';
/** @import { Scene } from 'static/js/draw/board.js' */
/** @import { ColumnOptions } from 'static/js/draw/columns.js' */
/** @import { Turn } from 'static/js/rules.js' */

/** @typedef {ColumnOptions & {startMeasure: bigint, startP: number, heaviest: bigint, finest: boolean}} Setting */

/**
 * A scene from Go holds a Go slice, which is slow to walk.
 * @type {(scene: Scene) => Scene}
 */
const withArray = ({ piles, factor, turn }) => ({ piles: Array.from(piles), factor, turn });

/** @type {(scene: Scene) => string} */
export function board(scene) {
  return Board.draw(withArray(scene));
}

/** @type {(scene: Scene, setting: Setting) => string} */
export function bars(scene, { heaviest, finest }) {
  return Bars.draw(withArray(scene), heaviest, finest);
}

/** @type {(scene: Scene) => string[]} */
export const boardParts = (scene) => Parts.of(() => board(scene));

/** @type {(scene: Scene, setting: Setting) => string[]} */
export const barsParts = (scene, setting) => Parts.of(() => bars(scene, setting));

/** @type {(scene: Scene, setting: Setting) => string} */
export function columns(scene, setting) {
  return Columns.draw(withArray(scene), setting);
}

/** @type {(scene: Scene, setting: Setting) => string} */
export function halves(scene, { heaviest, startP }) {
  return Halves.draw(withArray(scene), heaviest, startP);
}

/** @type {(scene: Scene) => string} */
export function advice(scene) {
  return Words.advice(withArray(scene).piles, scene.factor);
}

/** @type {(scene: Scene & {turn: Turn}) => string} */
export function lastMove(scene) {
  return Words.move(scene.turn, scene.factor);
}

/** @type {(scene: Scene, setting: Setting) => string} */
export function story(scene, { startMeasure }) {
  return Words.tell(scene.turn, startMeasure, scene.factor);
}

/** @type {typeof Trial.draw} */
export function trial(counts, base) {
  return Trial.draw(Array.from(counts), base);
}

/** @type {typeof Trial.verdict} */
export function verdict(counts, base, factor) {
  return Trial.verdict(Array.from(counts), base, factor);
}

/** @type {Record<string, Record<string, Function>>} each module in static/js/draw, which scripts.go adds below */
const pictures = {};

/**
 * Calls a function by its name, such as "blocks.draw". A game's data arrives as a Game, with its moves played.
 * @type {(name: string, json: string) => string}
 */
export function call(name, json) {
  const [module, draw] = name.split('.');
  /** @type {any[]} */
  const args = JSON.parse(json) ?? [];
  return pictures[module][draw](...args.map((arg) => (arg?.factor && (arg.sizes || arg.run) ? replay(arg) : arg)));
}

/** @type {(name: string, json: string) => string[]} */
export const callParts = (name, json) => Parts.of(() => call(name, json));
