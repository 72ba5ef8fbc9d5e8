// Draws the weight bars: each pile is a bar of length f^p × size, with one cell for each stone.
import * as Words from '../words.js';
import * as Board from './board.js';
import { note } from './parts.js';
/** @import { Scene } from './board.js' */

const MOST_BARS = 16;

/**
 * @param {Scene} scene
 * @param {bigint} top the weight that fills a row: that of the heaviest pile at the start
 * @param {boolean} [finest] whether to cut the bars into the lightest stones that a game can reach
 * @returns {string}
 */
export function draw({ piles, factor, turn }, top, finest = false) {
  const p = piles.filter((size) => size > 0n).length;
  const f = BigInt(factor);
  const stone = f ** BigInt(p);
  const measure = stone * piles.reduce((sum, size) => sum + size, 0n);
  const cell = finest ? f : stone;
  let each = Words.bars.empty;
  if (p > 0) each = finest ? Words.bars.cells(measure / f, factor) : Words.bars.stone(factor, p, stone);
  const total = `<p class="total"><span>${each}</span><b>${Words.measureIs(measure)}</b></p>`;
  if (piles.length > MOST_BARS) {
    const skyline = Board.skyline(piles, top, turn, stone);
    return `<div class="${note('bars many')}"><p class="scale">${Words.bars.many}</p>${skyline}${total}</div>`;
  }

  const cellWidth = Board.percent(cell, top);
  /** @type {(weight: bigint) => string} */
  function cells(weight) {
    if (cellWidth < 1.5) return `<i class="${note('fine')}"></i>`;
    const label = cellWidth >= 6 * String(cell).length ? cell : '';
    /** @type {(i: number) => string} */
    const cut = (i) => (turn?.exploded && i % factor ? ' class="cut"' : '');
    return Array.from({ length: Number(weight / cell) }, (_, i) => `<i${cut(i)}>${label}</i>`).join('');
  }

  /** @type {(kind: string, weight: bigint, inside: string) => string} */
  const span = (kind, weight, inside) => `<span class="${kind}" style="width:${Board.percent(weight, top)}%">${inside}</span>`;
  const rows = piles.map((size, i) => {
    const weight = size * stone;
    const bar = size > 0n ? span('bar', weight, cells(weight)) : '';
    const lost = turn?.pile === i ? span('taken', turn.take * f ** BigInt(turn.p), '') : '';
    return `<small>${Words.pile(i)}</small><div class="track">${bar}${lost}</div>` +
      `<span class="weight">${Words.number(weight)}</span>`;
  });
  const side = turn ? ` by-${Words.side(turn.number)}` : '';
  const label = Words.bars.label(piles.map((size) => size * stone));
  // The labels get the room of the longest, or the bars would lengthen as the labels shrank.
  const digits = Words.plain(Words.number(top)).length;
  return `<div class="bars${side}${piles.length > 6 ? ' thin' : ''}">` +
    `<div class="rows" style="--digits:${digits}" role="img" aria-label="${label}">${rows.join('')}</div>${total}</div>`;
}
