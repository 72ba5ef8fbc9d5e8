// Places the labels of a plot's drops, in the browser and for the still picture.

/** @typedef {[move: number, before: number, words: string, after: number]} Drop */

/** In pixels: a digit's width, and the room to the right of the grid. */
const DIGIT = 7;
const MARGIN = 18;

/**
 * Labels stand over their drops. If they are wider than a step there are none, and a reader picks a move to read it.
 * @param {Drop[]} all both players'
 * @param {number} width that their steps take up
 * @returns {(drop: Drop) => {value: unknown[], label: {align?: string, offset?: number[]}}[]} the point as ECharts takes it, or none
 */
export function placer(all, width) {
  const crowded = all.some(([, , words]) => words.length * DIGIT * all.length > width);
  const last = Math.max(...all.map(([move]) => move));
  return ([move, before, words]) => {
    const label = move === last && words.length * DIGIT > 2 * MARGIN ? { align: 'right', offset: [MARGIN, 0] } : {};
    return crowded ? [] : [{ value: [move, before, words], label }];
  };
}
