// Draws the piles 1, 2, …, n in digits, with a line under each one at which everything pairs off.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Bundles from './bundles.js';
import * as Pairing from './pairing.js';

const words = Words.row;

/** The row starts just past the position that the reader knows, and ends when its four columns are full. */
export const [FIRST, LAST] = [4, 15];

/** @type {(n: number) => bigint[]} */
const oneTo = (n) => Array.from({ length: n }, (_, i) => BigInt(i + 1));

/** @type {(n: number) => boolean} */
const pairsOff = (n) => Rules.nimSum(oneTo(n)) === 0n;

/** @type {(n?: number) => string} */
export const draw = (n = FIRST) => Pairing.draw(oneTo(n), Bundles.columns(oneTo(LAST), 1), {
  look: 'digits',
  kind: 'compact growing',
  mark: (row) => (pairsOff(row + 1) ? 'closes' : ''),
  tail: (row) => (pairsOff(row + 1) ? `<small class="tag">${words.tag}</small>` : ''),
});

/** @type {(n?: number) => string} */
export function verdict(n = FIRST) {
  const found = oneTo(n).map(Number).filter(pairsOff);
  return pairsOff(n) ? words.paired(found) : words.unpaired(n, Bundles.placesIn(Rules.nimSum(oneTo(n))).map(Bundles.sizeAt));
}
