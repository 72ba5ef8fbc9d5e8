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

/** @type {Record<string, (scene: Scene & {turn: Turn}, setting: Setting) => string>} */
const scenes = {
  board: (scene) => Board.draw(withArray(scene)),
  bars: (scene, { heaviest, finest }) => Bars.draw(withArray(scene), heaviest, finest),
  columns: (scene, setting) => Columns.draw(withArray(scene), setting),
  halves: (scene, { heaviest, startP }) => Halves.draw(withArray(scene), heaviest, startP),
  advice: (scene) => Words.advice(withArray(scene).piles, scene.factor),
  lastMove: (scene) => Words.move(scene.turn, scene.factor),
  story: (scene, { startMeasure }) => Words.tell(scene.turn, startMeasure, scene.factor),
};

/** @type {{trial: typeof Trial.draw, verdict: typeof Trial.verdict}} */
const trials = {
  trial: (counts, base) => Trial.draw(Array.from(counts), base),
  verdict: (counts, base, factor) => Trial.verdict(Array.from(counts), base, factor),
};

/** @type {Record<string, Function>} These take Go's own values, since JSON would be slow to carry a large game. */
const direct = { ...scenes, ...trials };

/** @type {Record<string, Record<string, Function>>} each module in static/js/draw, which scripts.go adds below */
const pictures = {};

/**
 * Calls a function by its name, such as "blocks.draw". A game's data arrives as a Game, with its moves played.
 * @type {(name: string, json: string) => string}
 */
function call(name, json) {
  const [module, draw] = name.split('.');
  /** @type {any[]} */
  const args = JSON.parse(json) ?? [];
  return pictures[module][draw](...args.map((arg) => (arg?.factor && (arg.sizes || arg.run) ? replay(arg) : arg)));
}

/**
 * Returns a line that lists a picture's parts, and then the picture.
 * @type {(name: string, args: string | unknown[]) => string}
 */
export function draw(name, args) {
  Parts.noted.clear();
  const html = typeof args === 'string' ? call(name, args) : direct[name](...args);
  return `${[...Parts.noted]}\n${html}`;
}
