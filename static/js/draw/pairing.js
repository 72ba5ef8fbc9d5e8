// Draws the board that carries the second half of the argument: a row for each pile, a column for each size of bundle,
// a tie between the two bundles of a pair, and a light on what is unpaired. A bundle is shown as stones, or as the digit 1.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Bundles from './bundles.js';
/** @import { Columns } from './bundles.js' */

/**
 * @typedef {object} Options
 * @property {'bundles' | 'digits' | 'both'} [look] With both, the style sheet shows one at a time.
 * @property {string} [kind] This is a class for the style sheet.
 * @property {(row: number) => string} [head] This starts a row, in place of the pile's size.
 * @property {(row: number) => string} [tail] This is laid over the end of a row.
 * @property {(row: number) => string} [mark] This is a class for a row.
 * @property {boolean} [flips] The digits are buttons.
 * @property {number} [others] The last row stands for this many piles.
 */

const words = Words.bundles;

export const MOST_ROWS = 8;

/**
 * Of too many piles, the last row stands for the others, and holds what they leave unpaired.
 * So the rows still have the nim-sum of the whole position.
 * @type {(piles: bigint[], wanted?: number) => {rows: bigint[], others: number}} The wanted pile has the last row of its own.
 */
export function rowsOf(piles, wanted = 0) {
  if (piles.length <= MOST_ROWS) return { rows: piles, others: 0 };
  const own = [...piles.slice(0, MOST_ROWS - 2), piles[Math.max(wanted, MOST_ROWS - 2)]];
  return { rows: [...own, Rules.nimSum(piles) ^ Rules.nimSum(own)], others: piles.length - own.length };
}

/**
 * What each pile has to do with the pairs of one size. Bundles pair off from the top, so a tie crosses no third bundle.
 * @type {(piles: bigint[], place: number) => string[]}
 */
function ties(piles, place) {
  const roles = piles.map(() => '');
  const holders = piles.flatMap((pile, i) => (Bundles.has(pile, place) ? [i] : []));
  for (let i = 0; i < holders.length; i += 2) {
    const [upper, lower] = holders.slice(i, i + 2);
    if (lower === undefined) roles[upper] = 'unpaired';
    else roles.fill('tie-past', upper, lower).fill('tie-down', upper, upper + 1).fill('tie-up', lower, lower + 1);
  }
  return roles;
}

/** @type {(held: boolean, row: number, place: number, flips: boolean) => string} */
function digit(held, row, place, flips) {
  const bit = Number(held);
  const counter = `<b class="bit${bit}">${bit}</b>`;
  if (!flips) return counter;
  return `<button type="button" data-flip="${row} ${place}" aria-label="${Words.binary.digit(row, place)}: ${bit}">${counter}</button>`;
}

/** @type {(name: string, head: string, cells: string[], heard: boolean, tail?: string) => string} */
const row = (name, head, cells, heard, tail = '') =>
  `<div class="${name}"><div class="row-head">${head}</div>` +
  `<div class="places" data-live${heard ? '' : ' aria-hidden="true"'}>${cells.join('')}</div>${tail}</div>`;

/**
 * What a move can change is marked data-live.
 * @type {(piles: bigint[], columns: Columns, options?: Options) => string}
 */
export function draw(piles, { places, blocks, note }, { look = 'bundles', kind = '', head, tail, mark, flips = false, others = 0 } = {}) {
  const sum = Rules.nimSum(piles);
  const roles = places.map((place) => ties(piles, place));
  const body = piles.map((pile, i) => {
    const cells = places.map((place, k) => {
      const held = Bundles.has(pile, place);
      const bundle = held && look !== 'digits' ? Bundles.filled(place, blocks) : '';
      const classes = ['berth', roles[k][i], Bundles.has(sum, place) && 'odd'].filter(Boolean).join(' ');
      return `<div class="${classes}">${bundle}${look === 'bundles' ? '' : digit(held, i, place, flips)}</div>`;
    });
    if (others && i === piles.length - 1) return row('pile-row', `<small>${words.others(others)}</small>`, cells, false);
    const held = words.held(places.filter((place) => Bundles.has(pile, place)).map(Bundles.sizeAt));
    const name = `${head?.(i) ?? `<b>${Words.number(pile, '')}</b>`}<span class="unseen" data-live> ${held}</span>`;
    return row(`pile-row ${mark?.(i) ?? ''}`, name, cells, flips, tail?.(i));
  });
  const sizes = places.map((place) => (Bundles.has(sum, place) ? `<mark>${Bundles.sizeAt(place)}</mark>` : `<span>${Bundles.sizeAt(place)}</span>`));
  const heading = row('sizes-row', look === 'digits' ? '' : `<small aria-hidden="true">${words.sizes}</small>`, sizes, false);
  const classes = `pairing in-${look} ${kind}${piles.length > 4 ? ' long' : ''}`;
  return `${Bundles.opening(classes, places, blocks || look === 'digits')}${heading}${body.join('')}</div>` +
    note + (others ? `<p class="scale">${words.othersNote(others)}</p>` : '');
}

/**
 * Says what is unpaired, and so what the nim-sum is.
 * @type {(piles: bigint[]) => string}
 */
export function verdict(piles) {
  const sum = Rules.nimSum(piles);
  const left = Bundles.placesIn(sum);
  if (!piles.some(Boolean)) return words.empty;
  if (sum === 0n) return words.paired;
  if (left.length > 6 || (left.length > 1 && Bundles.rounded(sum))) return words.manyLeftOver(left.length, Words.about(sum));
  return words.leftOver(left.map(Bundles.sizeAt), Words.about(sum));
}
