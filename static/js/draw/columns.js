// Draws piles in binary, one under another, with the odd columns lit and the nim-sum below.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';
/** @import { Scene } from './board.js' */

/**
 * @typedef {object} ColumnOptions
 * @property {number} [width] the fewest columns to show
 * @property {boolean} [advise] whether to mark the winning move
 * @property {boolean} [slid] whether the piles have just been doubled
 * @property {number} [keep] a pile whose row is never left out
 */

const words = Words.columns;

const MOST_COLUMNS = 11;
const MOST_ROWS = 11;
const MOST_COUNTED = 9999; // a longer count is wider than its column

/**
 * The columns to show, from left to right. They always include the nim-sum's leftmost 1.
 * @type {(length: number, sum: bigint) => number[]}
 */
function choose(length, sum) {
  const high = sum === 0n ? length : Math.min(length, Math.max(Rules.bitLength(sum) + 5, MOST_COLUMNS));
  return Array.from({ length: Math.min(high, MOST_COLUMNS) }, (_, i) => high - 1 - i);
}

/**
 * The piles to show: all of a few, or else the first and last that hold stones, and those that are wanted.
 * @type {(piles: bigint[], wanted: number[]) => number[]}
 */
function chooseRows(piles, wanted) {
  const all = piles.map((_, i) => i);
  if (all.length <= MOST_ROWS) return all;
  const held = all.filter((i) => piles[i] > 0n || wanted.includes(i));
  if (held.length <= MOST_ROWS) return held;
  return held.filter((i, n) => n < 3 || n >= held.length - 2 || wanted.includes(i));
}

/**
 * The parts of a table of some piles in some columns.
 * @param {bigint[]} piles
 * @param {number[]} columns
 * @param {number} fresh how many columns on the right a slide has just filled with 0s
 */
function sheet(piles, columns, fresh) {
  const sum = Rules.nimSum(piles);
  const low = columns[columns.length - 1];
  const [shift, mask] = [BigInt(low), (1n << BigInt(columns.length)) - 1n];
  /** @type {(size: bigint) => number} */
  const visible = (size) => Number((size >> shift) & mask);
  const shown = piles.map(visible);
  const ones = columns.map((column) => shown.reduce((count, bits) => count + ((bits >> (column - low)) & 1), 0));
  /** @type {(i: number) => string} */
  const lit = (i) => (ones[i] % 2 ? ' class="odd"' : '');

  /** @type {(head: string, cell: (column: number, i: number) => string, attributes: string) => string} */
  function row(head, cell, attributes) {
    const cells = columns.map((column, i) => `<td${lit(i)}>${cell(column, i)}</td>`);
    return `<tr${attributes}><th scope="row">${head}</th>${cells.join('')}</tr>`;
  }
  /** @type {(head: string, size: bigint, attributes: string) => string} */
  const digits = (head, size, attributes) => row(head, (column) => {
    const bit = (visible(size) >> (column - low)) & 1;
    return `<span class="bit${bit}${column < fresh ? ' new' : ''}" data-column="${column}">${bit}</span>`;
  }, attributes);
  /** @type {(text: string) => string} */
  const gap = (text) => row('⋮', (_, i) => (i ? '' : `<small>${text}</small>`), ' class="gap"');

  /** @type {(rows: number[], winner: number) => string} */
  function body(rows, winner) {
    let unseen = piles.length - rows.length;
    const drawn = rows.map((i, n) => {
      const skipped = piles.slice(n ? rows[n - 1] + 1 : 0, i).filter((size) => size > 0n).length;
      unseen -= skipped;
      const name = piles[i] < 1000000n ? Words.number(piles[i], '') : Words.pile(i);
      const attributes = ` data-pile="${i}"${i === winner ? ' class="winner"' : ''}`;
      return (skipped ? gap(words.more(skipped)) : '') + digits(name, piles[i], attributes);
    });
    return drawn.join('') + (unseen ? gap(words.empty(unseen)) : '');
  }

  const powers = columns[0] > 10;
  const worth = columns.map((column, i) => `<th scope="col"${lit(i)}>${powers ? column : 2 ** column}</th>`).join('');
  const sumName = sum < 10000n && columns.length < 8 ? `${Words.columns.sum} = ${sum}` : Words.columns.sum;
  return {
    digits,
    body,
    heading: `<tr class="worth"><th scope="col">${powers ? Words.columns.powers : Words.columns.stones}</th>${worth}</tr>`,
    ones: row(Words.columns.ones, (_, i) => (piles.length > MOST_COUNTED ? words.parity(ones[i]) : String(ones[i])), ' class="ones"'),
    sum: digits(sumName, sum, ' class="sum"'),
  };
}

/** @type {(scene: Scene, options?: ColumnOptions) => string} */
export function draw({ piles, factor }, { width = 1, advise = false, slid = false, keep = -1 } = {}) {
  const length = Math.max(Rules.bitLength(Board.largest(piles)), Math.min(width, MOST_COLUMNS));
  const columns = choose(length, Rules.nimSum(piles));
  const win = advise && Rules.nimSumDecides(piles, factor) ? Rules.balancingMove(piles) : null;
  const winner = win?.pile ?? -1;
  const parts = sheet(piles, columns, slid ? 1 : 0);
  const body = parts.body(chooseRows(piles, [winner, keep]), winner);
  let foot = parts.ones + parts.sum;
  if (win) {
    const left = piles[win.pile] - win.take;
    const change = piles[win.pile] < 10000n ? `${piles[win.pile]} → ${left}` : Words.columns.leave;
    foot += parts.digits(change, left, ' class="winner"');
  }
  const note = columns.length < length ? `<caption>${words.some(columns.length, length)}</caption>` : '';
  const classes = ['columns', columns.length > 7 && 'tight', slid && 'slid'].filter(Boolean).join(' ');
  return `<table class="${classes}" style="--count:${columns.length}">${note}` +
    `<thead>${parts.heading}</thead><tbody>${body}</tbody><tfoot>${foot}</tfoot></table>`;
}
