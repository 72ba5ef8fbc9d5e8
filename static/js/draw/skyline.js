// Draws piles by weight, on a scale that no explosion changes, so that the area is M.
import * as Words from '../words.js';
/** @import { View } from '../timeline.js' */

/** @typedef {bigint | string} Large The build gives such a number in decimal. */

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

// The inset's place, in percent of the picture. Its foot is above nearly all that is left when it appears.
const [INSET_LEFT, INSET_FOOT] = [42, 17];

/**
 * An inset that magnifies the piles of a close-up, with a cone down to where they stand in the whole picture.
 * @type {(closeup: View, whole: View) => string}
 */
export function lens({ piles, start }, whole) {
  const [left, right] = [piles[0], piles[piles.length - 1] + 1].map((pile) => (100 * pile) / whole.start.length);
  const foot = 100 - INSET_FOOT;
  return '<svg class="cone" viewBox="0 0 100 100" preserveAspectRatio="none">' +
    `<path d="M${left} 100L${INSET_LEFT + 1} ${foot}H99L${right} 100z"/></svg>` +
    `<div class="inset" style="left:${INSET_LEFT}%;bottom:${INSET_FOOT}%"><small>${Words.skyline.closeup}</small>${draw(start, start)}</div>`;
}

/**
 * The count of stones, with every digit of a long one.
 * @type {(stones: Large) => string}
 */
export function count(stones) {
  const all = String(stones);
  const shown = all.length > MOST_DIGITS ? `${all.slice(0, MOST_DIGITS - 1)}…` : all;
  return `<b>${Words.skyline.stones(all)}</b>${Words.isLong(all) ? `<span aria-hidden="true">${shown}</span>` : ''}`;
}

/** @type {(measure: Large, startMeasure: Large, stones: Large) => string} */
export const summary = (measure, startMeasure, stones) =>
  `${Words.skyline.stones(String(stones))}; ${Words.skyline.share(BigInt(measure), BigInt(startMeasure))}`;
