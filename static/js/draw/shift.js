// Draws an explosion in binary columns: before the move, with the stones taken, and with the other piles grown.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';
import * as Columns from './columns.js';

const words = Words.shift;

const CELL = 40;
const DROP = 64;

/**
 * A slanted band, with an arrow on it, from each column to where it goes.
 * @type {(columns: number[], sum: bigint, places: number) => string}
 */
function bands(columns, sum, places) {
  const drawn = columns.slice(places).map((column, i) => {
    const [from, to] = [(i + places) * CELL, i * CELL];
    const lit = (sum >> BigInt(column)) & 1n;
    const middle = (from + to + CELL) / 2;
    const angle = Math.round((Math.atan2(from - to, DROP) * 180) / Math.PI);
    return `<path class="band${lit ? ' lit' : ''}" d="M${from + 1.5} 0h${CELL - 3}L${to + CELL - 1.5} ${DROP}h${3 - CELL}z"/>` +
      `<path class="arrow" d="M0-19V19M-5 11 0 19 5 11" transform="translate(${middle} ${DROP / 2}) rotate(${angle})"/>`;
  });
  return `<svg viewBox="0 0 ${columns.length * CELL} ${DROP}" preserveAspectRatio="none" aria-hidden="true">${drawn.join('')}</svg>`;
}

/** @type {(sizes: string[], factor: number, move: number, pile: number) => string} */
export function draw(sizes, factor, move, pile) {
  const before = sizes.map(BigInt);
  const taken = before.map((size, i) => (i === pile ? 0n : size));
  const grown = taken.map((size) => size * BigInt(factor));
  const sums = [before, taken, grown].map(Rules.nimSum);
  const places = factor & (factor - 1) ? 0 : Rules.bitLength(BigInt(factor)) - 1;
  const length = Rules.bitLength(Board.largest(before) | Board.largest(grown));
  const columns = Columns.choose(length, sums[0] | sums[1] | sums[2]);
  const rows = Columns.chooseRows(before, [pile]);

  /** @type {(number: number, title: string, piles: bigint[], fresh: number) => string} */
  function step(number, title, piles, fresh) {
    const parts = Columns.sheet(piles, columns, fresh);
    const name = `<b>${number}</b> ${title}`;
    const top = fresh
      ? `<th scope="row">${name}</th><td class="bands" colspan="${columns.length}">${bands(columns, sums[1], places)}</td>`
      : `<th scope="rowgroup" colspan="${columns.length + 1}">${name}</th>`;
    return `<tbody><tr class="stage">${top}</tr>${parts.heading}` +
      `${parts.body(rows, pile, number === 1 ? `target by-${Words.side(move)}` : 'emptied')}${parts.sum}</tbody>`;
  }
  const steps = step(1, words.before(move), before, 0) +
    step(2, words.taken(move), taken, 0) +
    step(3, words.grown(factor), grown, places);
  const cause = places ? words.slid(places) : words.scrambled(factor);
  const effect = words.sum(words.size(sums[1]), words.size(sums[2]));
  return `<div class="scroll" tabindex="0">${Columns.table(columns, length, 'stages', steps)}</div>` +
    `<p class="sentence">${words.outcome(cause, effect, places > 0)}</p>`;
}
