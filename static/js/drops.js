// Places the labels of a plot's drops, in the browser and for the still picture.

/** @typedef {[move: number, before: number, words: string, after: number]} Drop */

/** In pixels: a digit's width, and the room to the right of the grid. */
const DIGIT = 7;
const MARGIN = 18;

/**
 * Labels stand over their drops. If they are wider than a step they turn on end, and go wherever there is most room.
 * @param {Drop[]} all both players'
 * @param {number} width that their steps take up
 * @param {number} [floor] the height at which the axis starts, if it is not fitted to the drops
 * @returns {(drop: Drop) => object} a point as ECharts takes it
 */
export function placer(all, width, floor) {
  const crowded = all.some(([, , words]) => words.length * DIGIT * all.length > width);
  const high = Math.max(...all.map(([, before]) => before));
  const low = floor ?? Math.min(...all.map(([, , , after]) => after));
  const last = Math.max(...all.map(([move]) => move));
  return ([move, before, words, after]) => {
    /** @type {(height: number, label: object) => object} */
    const at = (height, label) => ({ value: [move, height, words], label });
    if (!crowded) return at(before, move === last && words.length * DIGIT > 2 * MARGIN ? { align: 'right', offset: [MARGIN, 0] } : {});
    const onEnd = { rotate: 90, verticalAlign: 'middle', fontSize: 12 };
    const most = Math.max(high - before, before - after, after - low);
    if (most === high - before) return at(before, { ...onEnd, align: 'left' });
    if (most === after - low) return at(after, { ...onEnd, align: 'right', position: 'bottom', distance: 9 });
    return at((before + after) / 2, { ...onEnd, align: 'center', position: 'right', distance: 9 });
  };
}
