// Draws piles by weight, on a scale that no explosion changes, so that the area is M.
import * as Words from '../words.js';

/**
 * A game after a move. The build gives the large numbers in decimal.
 * @typedef {object} Moment
 * @property {bigint | string} measure
 * @property {bigint | string} startMeasure
 * @property {number} p
 * @property {bigint | string} stones
 * @property {boolean | null} balanced null if the nim-sum does not decide the game
 */

const MOST_COLUMNS = 504;
const MOST_APART = 40; // piles that stand with gaps between them
const MOST_DIGITS = 640;

/**
 * The outline of some heights from 0 to 1. Piles that share a column give it their mean, which keeps the area true.
 * @type {(heights: number[], columns?: number) => string}
 */
export function outline(heights, columns = MOST_COLUMNS) {
  const each = Math.ceil(heights.length / columns);
  const gap = heights.length > MOST_APART ? 0 : 0.125;
  let path = gap ? '' : 'M0 1000';
  for (let first = 0; first < heights.length; first += each) {
    const end = Math.min(first + each, heights.length);
    let sum = 0;
    for (let pile = first; pile < end; pile++) sum += heights[pile];
    const top = Math.round(1000 - (1000 * sum) / (end - first));
    path += gap ? `M${first + gap} 1000V${top}h${1 - 2 * gap}V1000z` : `V${top}h${end - first}`;
  }
  return gap ? path : `${path}V1000z`;
}

/**
 * The dashed line around the start. Over a slope of many piles it is smooth, since steps would swallow the dashes.
 * @type {(heights: number[]) => string}
 */
function horizon(heights) {
  const { length } = heights;
  const isSlope = heights.every((height, i) => i === 0 || height >= heights[i - 1]);
  if (length <= MOST_APART || !isSlope) return outline(heights, 2 * MOST_APART);
  let path = 'M0 1000';
  for (let i = 0; i <= MOST_APART; i++) {
    const pile = Math.round((i * (length - 1)) / MOST_APART);
    path += ` ${Math.round((i * length) / MOST_APART)} ${Math.round(1000 - 1000 * heights[pile])}`;
  }
  return `${path}V1000`;
}

/** @type {(start: number[], heights: number[], columns?: number) => string} With columns, it is a small sketch. */
export const draw = (start, heights, columns) =>
  `<svg class="weights" viewBox="0 0 ${start.length} 1000" preserveAspectRatio="none" aria-hidden="true">` +
  `<path class="was" d="${horizon(start)}"/><path class="is" d="${outline(heights, columns)}"/></svg>`;

/** @type {(moment: Moment) => string} */
export function readings({ measure, startMeasure, p, stones, balanced }) {
  const words = Words.skyline;
  /** @type {(name: string, value: string) => string} */
  const reading = (name, value) => `<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return reading(words.measure, words.share(BigInt(measure), BigInt(startMeasure))) + reading(words.piles, Words.number(p)) +
    reading(words.stones, words.size(String(stones))) + (balanced === null ? '' : reading(words.sum, balanced ? words.zero : `<mark>${words.notZero}</mark>`));
}

/**
 * The count of stones written out, with room kept for the digits that are still to come.
 * @type {(stones: bigint | string, room: number) => string}
 */
export function digits(stones, room) {
  const all = String(stones);
  const shown = all.length > MOST_DIGITS ? `${all.slice(0, MOST_DIGITS - 1)}…` : all;
  return `${shown}<span>${'0'.repeat(Math.max(0, Math.min(room, MOST_DIGITS) - shown.length))}</span>`;
}
