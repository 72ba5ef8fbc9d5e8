// Turns a game into the points of its plot, for whatever stretch is in view.
// The tests hold this file to the build's plot/series.go, unit.go and layers.go.
import * as Rules from './rules.js';
import * as Words from './words.js';
/** @import { Game, Turn } from './rules.js' */
/** @import { Unit } from './ticks.js' */

/**
 * The numbers that the build plots by. They come with a plot's options; plot/options.go explains them.
 * @typedef {object} Tuning
 * @property {number} exactBelow
 * @property {number} mostPoints
 * @property {number} mostMarks
 * @property {number} mostDots
 * @property {number} mostDrops
 * @property {number} mostLargeMarks
 * @property {number} largeMark
 * @property {number} smallMark
 */

/**
 * What is in view: the positions after two moves and all between, and whether M is wanted on a log scale.
 * @typedef {{game: Game, from: number, to: number, log: boolean, tuning: Tuning}} Stretch
 * @typedef {'measure' | 'stones'} Panel
 */

/** Logarithms closer than this may be in the wrong order. */
const BLUR = 1e-6;

/** @type {WeakMap<Turn, number>} */
const logs = new WeakMap();

/** @type {(game: Game, move: number) => number} */
function logMeasure(game, move) {
  const turn = game.turns[move - 1];
  if (!turn) return Rules.log10(game.startMeasure);
  const log = logs.get(turn) ?? Rules.log10(turn.measure);
  logs.set(turn, log);
  return log;
}

/** @type {(game: Game, move: number) => number} */
const logStones = (game, move) => logMeasure(game, move) - game.pAfter(move) * Math.log10(game.factor);

/** @type {(game: Game, tuning: Tuning) => boolean} */
const exact = (game, tuning) => game.startMeasure < BigInt(tuning.exactBelow);

/** @type {(x: number) => number} */
const round = (x) => Math.round(x * 1000) / 1000;

/** @type {(game: Game, move: number) => bigint} */
const measureAfter = (game, move) => game.turns[move - 1]?.measure ?? game.startMeasure;

/** @type {(stretch: Stretch) => boolean} */
export const whole = ({ game, from, to }) => to - from === game.turns.length;

/**
 * The logarithm of the percentage that M has lost in view. The subtraction is exact, as the loss may be tiny.
 * @type {(stretch: Stretch, move: number) => number}
 */
const logFall = ({ game, from }, move) => 2 + Rules.log10(measureAfter(game, from) - measureAfter(game, move)) - logMeasure(game, from);

/** @type {(stretch: Stretch, unit: Unit, panel: Panel, move: number) => number} */
function height(stretch, unit, panel, move) {
  const { game, from, to } = stretch;
  if (unit.zero && move === to) return unit.bottom ?? 0;
  const log = (panel === 'measure' ? logMeasure : logStones)(game, move);
  switch (unit.name) {
    case 'count': return Math.round(10 ** log);
    case 'log': return log;
    case 'share': return 100 * 10 ** (log - logMeasure(game, 0));
    case 'log-share': return log - logMeasure(game, 0);
    case 'change': return -(10 ** (logFall(stretch, move) - (unit.exponent ?? 0)));
    case 'times': return 10 ** (log - logStones(game, from));
    default: return Math.max(0, 1 + log);
  }
}

/** @type {(stretch: Stretch) => Unit} */
const changeUnit = (stretch) => ({ name: 'change', exponent: Math.floor(round(logFall(stretch, stretch.to))) });

/** @type {(stretch: Stretch) => Unit} */
function measureUnit(stretch) {
  const { game, from, to, tuning } = stretch;
  const zero = measureAfter(game, to) === 0n;
  const name = exact(game, tuning) ? 'log' : 'log-share';
  const [high, low] = [from, zero ? to - 1 : to].map((move) => round(height(stretch, { name }, 'measure', move)));
  if (stretch.log && (whole(stretch) || high - low >= 1)) {
    const step = Math.max(1, Math.ceil((high - low) / 7));
    const top = Math.ceil(high / step) * step;
    const bottom = Math.min(Math.floor((zero ? low - 0.4 * step : low) / step) * step, top - step);
    return { name, top, bottom, step, zero };
  }
  if (exact(game, tuning)) return { name: 'count' };
  return whole(stretch) ? { name: 'share' } : changeUnit(stretch);
}

/** @type {(stretch: Stretch) => Unit} */
function stonesUnit(stretch) {
  const { game, from, to, tuning } = stretch;
  if (exact(game, tuning)) return { name: 'count' };
  if (whole(stretch)) return { name: 'digits' };
  const explosions = game.turns.slice(from, to).filter((turn) => turn.exploded);
  if (!explosions.length || game.factor === 1) return changeUnit(stretch); // so n keeps in step with M
  const soars = explosions.some(({ number }) => round(logStones(game, number) - logStones(game, from)) > 3);
  if (!soars) return { name: 'times' };
  if (measureAfter(game, to) > 0n) return { name: 'digits' };
  // An axis that ran down to the final 0 would flatten all the rest, so 0 takes over the bottom tick.
  const heights = Array.from({ length: to - from }, (_, i) => 1 + logStones(game, from + i));
  const [high, low] = [Math.max, Math.min].map((most) => heights.reduce((a, b) => most(a, b)));
  const step = Math.max(1, Math.ceil((high - low) / 3));
  return { name: 'digits', zero: true, step, top: Math.ceil(high / step) * step, bottom: Math.max(0, Math.floor(low / step - 0.4) * step) };
}

/**
 * The first of some moves to leave the most stones. Only those that come close are counted exactly.
 * @type {(game: Game, moves: number[]) => number}
 */
function peak(game, moves) {
  const top = moves.reduce((most, move) => Math.max(most, logStones(game, move)), -Infinity);
  const close = moves.filter((move) => logStones(game, move) >= top - BLUR);
  return close.reduce((best, move) => (game.stonesAfter(move) > game.stonesAfter(best) ? move : best));
}

/**
 * The moves to plot between two, and those among them to mark as explosions.
 * A long stretch is thinned, but keeps its ends and the peak of n.
 * @type {(game: Game, from: number, to: number, tuning: Tuning) => {moves: number[], marks: number[]}}
 */
function choose(game, from, to, tuning) {
  const all = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const explosions = all.filter((move) => move > from && game.turns[move - 1].exploded);
  const step = Math.ceil(all.length / tuning.mostPoints);
  const markEvery = step > 1 ? Math.ceil(explosions.length / tuning.mostMarks) : 1;
  const marks = explosions.filter((_, i) => (explosions.length - 1 - i) % markEvery === 0);
  const highest = peak(game, [from, ...explosions]); // no other move raises n
  const kept = new Set([from, highest, to - 1, to, ...marks]);
  return { moves: all.filter((move) => move % step === 0 || kept.has(move)), marks };
}

/**
 * The moves to plot, each panel's unit, and what each series holds, by its name.
 * A point is a move and a height, which is null for a gap in a line. That of a label is a Drop.
 * @type {(stretch: Stretch) => {moves: number[], units: Record<Panel, Unit>, points: Record<string, unknown[][]>}}
 */
export function plot(stretch) {
  const { game, from, to, tuning } = stretch;
  const { moves, marks } = choose(game, from, to, tuning);
  const units = { measure: measureUnit(stretch), stones: stonesUnit(stretch) };
  /** @type {(panel: Panel, move: number) => number} */
  const value = (panel, move) => height(stretch, units[panel], panel, move);
  /** @type {Record<string, unknown[][]>} */
  const points = {};
  /** @type {(name: string, ...more: unknown[][]) => void} */
  const add = (name, ...more) => (points[name] ??= []).push(...more);

  for (const move of marks) {
    add('measure explosions', [move, value('measure', move)]);
    add('stones explosions', [move, value('stones', move)]);
  }
  for (const move of moves) {
    const [before, after] = [value('measure', Math.max(move - 1, from)), value('measure', move)];
    const offScale = units.measure.zero && move === to;
    const coloured = to - from <= tuning.mostDrops && move > from;
    add('stones', [move, value('stones', move)]);
    add('measure', [move, offScale ? before : after]);
    if (offScale || coloured) add(offScale ? 'last drop' : `${Words.side(move)} drops`, [move, before], [move, after], [move, null]);
    if (coloured && exact(game, tuning)) {
      const drop = measureAfter(game, move - 1) - measureAfter(game, move);
      add(`${Words.side(move)} labels`, [move, before, `−${Words.number(drop)}`, after]);
    }
  }
  return { moves, units, points };
}
