// Turns a game into the points of its plot, for whatever stretch is in view. The build runs this too, for the still picture.
import * as Rules from './rules.js';
import * as Words from './words.js';
/** @import { Game, Turn } from './rules.js' */
/** @import { Unit } from './ticks.js' */

/**
 * All that a plot asks about a game. Each function takes a move's number, which is 0 for the start.
 * @typedef {object} Course
 * @property {number} factor
 * @property {number} length
 * @property {(move: number) => number} pAfter
 * @property {(move: number) => bigint} measureAfter
 * @property {(move: number) => number} logMeasure
 */

/**
 * What is in view: the positions after two moves and all between, and whether M is wanted on a log scale.
 * @typedef {{course: Course, from: number, to: number, log: boolean}} Stretch
 * @typedef {'measure' | 'stones'} Panel
 */

/**
 * @typedef {object} Plotted
 * @property {number[]} moves those that are plotted
 * @property {Record<Panel, Unit>} units
 * @property {Record<string, unknown[][]>} points what each series holds, by its name. A point is a move and a height,
 *   which is null for a gap in a line. That of a label is a Drop.
 * @property {boolean} exact M is small enough to be written out
 * @property {boolean} coloured each drop is in its mover's colour
 * @property {boolean} sampled only some of the explosions are marked
 * @property {boolean} dots the line of the stones has a dot for each move
 * @property {number} markSize in pixels
 */

const EXACT_BELOW = 1000000n; // A game whose measure starts lower is plotted unscaled.
const FLAT_AFTER = 3; // Past a fall of so many powers of ten, a share of the start would look flat.
const MOST_POINTS = 240;
const MOST_MARKS = 24; // This limit is only for a curve that is thinned.
const MOST_LARGE_MARKS = 16;
const MOST_DOTS = 41;
const MOST_COLOURED = 20;
const BLUR = 1e-6; // Logarithms closer than this may be in the wrong order.

/** @type {WeakMap<Turn, number>} */
const logs = new WeakMap();

/** @type {(game: Game) => Course} */
export const courseOf = (game) => ({
  factor: game.factor,
  length: game.turns.length,
  pAfter: (move) => game.pAfter(move),
  measureAfter: (move) => game.turns[move - 1]?.measure ?? game.startMeasure,
  logMeasure(move) {
    const turn = game.turns[move - 1];
    if (!turn) return Rules.log10(game.startMeasure);
    const log = logs.get(turn) ?? Rules.log10(turn.measure);
    logs.set(turn, log);
    return log;
  },
});

/** @type {(course: Course, move: number) => number} */
const logStones = (course, move) => course.logMeasure(move) - course.pAfter(move) * Math.log10(course.factor);

/** @type {(course: Course, move: number) => bigint} */
const stonesAfter = (course, move) => course.measureAfter(move) / BigInt(course.factor) ** BigInt(course.pAfter(move));

/** @type {(course: Course) => boolean} */
const isExact = (course) => course.measureAfter(0) < EXACT_BELOW;

/** @type {(x: number) => number} */
const round = (x) => Math.round(x * 1000) / 1000;

/** @type {(stretch: Stretch) => boolean} */
export const isWhole = ({ course, from, to }) => to - from === course.length;

/** @type {(course: Course, to: number) => number} */
const lastToLeaveAStone = (course, to) => (course.pAfter(to) === 0 ? Math.max(to - 1, 0) : to);

/** @type {(course: Course, from: number, to: number) => boolean} */
export const needsLog = (course, from, to) =>
  !isExact(course) && course.logMeasure(from) - course.logMeasure(lastToLeaveAStone(course, to)) > FLAT_AFTER;

/** @type {(stretch: Stretch) => number[]} */
function explosionsIn({ course, from, to }) {
  const explosions = [];
  for (let move = from + 1, before = course.pAfter(from); move <= to; move++) {
    const after = course.pAfter(move);
    if (after < before) explosions.push(move);
    before = after;
  }
  return explosions;
}

/**
 * The logarithm of the percentage that M has lost in view. The subtraction is exact, as the loss may be tiny.
 * @type {(stretch: Stretch, move: number) => number}
 */
const logFall = ({ course, from }, move) =>
  2 + Rules.log10(course.measureAfter(from) - course.measureAfter(move)) - course.logMeasure(from);

/** @type {(stretch: Stretch, unit: Unit, panel: Panel, move: number) => number} */
function height(stretch, unit, panel, move) {
  const { course, from, to } = stretch;
  if (unit.zero && move === to) return unit.bottom ?? 0;
  const log = panel === 'measure' ? course.logMeasure(move) : logStones(course, move);
  switch (unit.name) {
    case 'count': return Math.round(10 ** log);
    case 'log': return log;
    case 'share': return 100 * 10 ** (log - course.logMeasure(0));
    case 'log-share': return log - course.logMeasure(0);
    case 'change': return -(10 ** (logFall(stretch, move) - (unit.exponent ?? 0)));
    case 'times': return 10 ** (log - logStones(course, from));
    default: return Math.max(0, 1 + log);
  }
}

/** @type {(stretch: Stretch) => Unit} */
const changeUnit = (stretch) => ({ name: 'change', exponent: Math.floor(round(logFall(stretch, stretch.to))) });

/** @type {(stretch: Stretch) => Unit} */
function measureUnit(stretch) {
  const { course, from, to } = stretch;
  const exact = isExact(course);
  const zero = course.pAfter(to) === 0;
  const name = exact ? 'log' : 'log-share';
  const [high, low] = [from, lastToLeaveAStone(course, to)].map((move) => round(height(stretch, { name }, 'measure', move)));
  if (stretch.log && (isWhole(stretch) || high - low >= 1)) {
    const step = Math.max(1, Math.ceil((high - low) / 7));
    const top = Math.ceil(high / step) * step;
    const bottom = Math.min(Math.floor((zero ? low - 0.4 * step : low) / step) * step, top - step);
    return { name, top, bottom, step, zero };
  }
  if (exact) return { name: 'count' };
  return isWhole(stretch) ? { name: 'share' } : changeUnit(stretch);
}

/** @type {(stretch: Stretch, explosions: number[]) => Unit} */
function stonesUnit(stretch, explosions) {
  const { course, from, to } = stretch;
  if (isExact(course)) return { name: 'count' };
  if (isWhole(stretch)) return { name: 'digits' };
  if (!explosions.length || course.factor === 1) return changeUnit(stretch); // Then n keeps in step with M.
  const soars = explosions.some((move) => round(logStones(course, move) - logStones(course, from)) > 3);
  if (!soars) return { name: 'times' };
  if (course.pAfter(to) > 0) return { name: 'digits' };
  // An axis that ran down to the final 0 would flatten all the rest, so 0 takes over the bottom tick.
  const heights = Array.from({ length: to - from }, (_, i) => 1 + logStones(course, from + i));
  const [high, low] = [Math.max, Math.min].map((most) => heights.reduce((a, b) => most(a, b)));
  const step = Math.max(1, Math.ceil((high - low) / 3));
  const bottom = Math.max(0, Math.floor(low / step - 0.4) * step);
  return { name: 'digits', zero: true, step, top: Math.ceil(high / step) * step, bottom };
}

/**
 * The first of some moves to leave the most stones. Only those that come close are counted exactly.
 * @type {(course: Course, moves: number[]) => number}
 */
function peak(course, moves) {
  const heights = moves.map((move) => logStones(course, move));
  const top = heights.reduce((a, b) => Math.max(a, b));
  const close = moves.filter((_, i) => heights[i] >= top - BLUR);
  return close.reduce((best, move) => (stonesAfter(course, move) > stonesAfter(course, best) ? move : best));
}

/**
 * The moves to plot, and those among them to mark as explosions. A long stretch is thinned, but keeps its ends and the peak of n.
 * @type {(stretch: Stretch, explosions: number[]) => {moves: number[], marks: number[]}}
 */
function choose({ course, from, to }, explosions) {
  const step = Math.ceil((to - from + 1) / MOST_POINTS);
  const markEvery = step > 1 ? Math.ceil(explosions.length / MOST_MARKS) : 1;
  const marks = explosions.filter((_, i) => (explosions.length - 1 - i) % markEvery === 0);
  const highest = peak(course, [from, ...explosions]); // No other move raises n.
  const moves = new Set([from, highest, Math.max(to - 1, from), to, ...marks]);
  for (let move = Math.ceil(from / step) * step; move < to; move += step) moves.add(move);
  return { moves: [...moves].sort((a, b) => a - b), marks };
}

/** @type {(stretch: Stretch) => Plotted} */
export function plot(stretch) {
  const { course, from, to } = stretch;
  const explosions = explosionsIn(stretch);
  const { moves, marks } = choose(stretch, explosions);
  const units = { measure: measureUnit(stretch), stones: stonesUnit(stretch, explosions) };
  const exact = isExact(course);
  const coloured = from < to && to - from <= MOST_COLOURED;
  /** @type {(panel: Panel, move: number) => number} */
  const value = (panel, move) => height(stretch, units[panel], panel, move);
  /** @type {Plotted['points']} */
  const points = {};
  /** @type {(name: string, ...more: unknown[][]) => void} */
  const add = (name, ...more) => (points[name] ??= []).push(...more);

  for (const move of marks) {
    add('measure explosions', [move, value('measure', move)]);
    add('stones explosions', [move, value('stones', move)]);
  }
  for (const move of moves) {
    const before = value('measure', Math.max(move - 1, from));
    const after = value('measure', move);
    const drop = [[move, before], [move, after], [move, null]];
    const offScale = units.measure.zero && move === to;
    add('stones', [move, value('stones', move)]);
    add('measure', [move, offScale ? before : after]);
    if (offScale) add('last drop', ...drop);
    if (!coloured || move === from) continue;
    if (!offScale) add(`${Words.side(move)} drops`, ...drop);
    if (exact) {
      const fall = course.measureAfter(move - 1) - course.measureAfter(move);
      add(`${Words.side(move)} labels`, [move, before, `−${Words.number(fall)}`, after]);
    }
  }
  return {
    moves, units, points, exact, coloured,
    sampled: marks.length < explosions.length,
    dots: moves.length <= MOST_DOTS,
    markSize: marks.length > MOST_LARGE_MARKS ? 8 : 12,
  };
}
