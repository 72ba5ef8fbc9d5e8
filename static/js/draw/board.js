// Draws a position as stones. Like every file in this folder it only returns HTML, so that the
// build and the browser can both run it and a figure looks the same before and after it is live.
import * as Words from '../words.js';
import { note } from './parts.js';
/** @import { Turn } from '../rules.js' */

/**
 * @typedef {object} Scene
 * @property {bigint[]} piles
 * @property {number} factor
 * @property {Turn} [turn] the move that led here
 */

const MOST_STONES = 30n;
const MOST_PILES = 40;
const STACK = 6;
const SKYLINE_COLUMNS = 240;

/** @type {(sizes: bigint[]) => bigint} */
export const largest = (sizes) => sizes.reduce((most, size) => (size > most ? size : most), 0n);

/** @type {(part: bigint, whole: bigint) => number} */
export const percent = (part, whole) => (whole === 0n ? 0 : Number((part * 100000n) / whole) / 1000);

/**
 * Many piles as one outline. Where piles share a column, the tallest stands for them.
 * @type {(sizes: bigint[], top: bigint, turn?: Turn, stone?: bigint) => string} stone is what each counts for against top
 */
export function skyline(sizes, top, turn, stone = 1n) {
  const columns = Math.min(sizes.length, SKYLINE_COLUMNS);
  /** @type {(column: number) => number} */
  const firstIn = (column) => Math.floor((column * sizes.length) / columns);
  let path = 'M0 100';
  for (let column = 0; column < columns; column++) {
    const tallest = largest(sizes.slice(firstIn(column), firstIn(column + 1))) * stone;
    const height = Math.max(percent(tallest, top), tallest > 0n ? 1 : 0);
    path += `V${(100 - height).toFixed(1)}h1`;
  }
  const svg = `<svg viewBox="0 0 ${columns} 100" preserveAspectRatio="none" aria-hidden="true"><path d="${path}V100z"/></svg>`;
  let mark = '';
  if (turn) {
    const left = ((turn.pile + 0.5) * 100) / sizes.length;
    mark = `<span class="moved ${Words.side(turn.number)}" style="left:${left.toFixed(2)}%"></span>`;
  }
  return `<div class="skyline">${svg}${mark}</div>` +
    `<div class="ends"><span>${Words.pile(0)}</span><span>${Words.pile(sizes.length - 1)}</span></div>`;
}

/** @type {(size: number, old: number, taken: number) => string} */
function stones(size, old, taken) {
  let html = '';
  for (let i = 0; i < size + taken; i++) {
    html += i >= size ? `<i class="${note('taken')}"></i>` : `<i class="${i >= old ? note('stone new') : 'stone'}"></i>`;
  }
  return `<div class="stones" style="--across:${Math.ceil((size + taken) / STACK)}">${html}</div>`;
}

/** @type {(scene: Scene, index: number, top: bigint) => string} */
function pile({ piles, factor, turn }, index, top) {
  const size = piles[index];
  const taken = turn?.pile === index ? turn.take : 0n;
  const old = turn?.exploded ? size / BigInt(factor) : size;
  let picture = '';
  if (size === 0n) {
    if (taken > 0n) picture = factor > 1 ? '<i class="burst"></i>' : '';
  } else if (top <= MOST_STONES) {
    picture = stones(Number(size), Number(old), Number(taken));
  } else {
    /** @type {(kind: string, amount: bigint) => string} */
    const block = (kind, amount) => (amount > 0n ? `<i class="${note(kind)}" style="height:${percent(amount, top)}%"></i>` : '');
    picture = `<div class="tower">${block('stone', old)}${block('stone new', size - old)}${block('taken', taken)}</div>`;
  }
  return `<div class="pile${size === 0n ? ' empty' : ''}" data-pile="${index}"><div class="heap">${picture}</div>` +
    `<b>${Words.number(size)}</b><small>${Words.pile(index)}</small></div>`;
}

/**
 * The number of stones that fills a board's height. Few piles leave room for those just taken.
 * @type {(scene: Scene) => bigint}
 */
function scale({ piles, turn }) {
  const showsTaken = turn && !turn.exploded && piles.length <= MOST_PILES;
  return largest([largest(piles), showsTaken ? piles[turn.pile] + turn.take : 0n]);
}

/** @type {(scene: Scene) => string} */
export function draw(scene) {
  const { piles, turn } = scene;
  const side = turn ? ` by-${Words.side(turn.number)}` : '';
  if (piles.length > MOST_PILES) {
    const tallest = largest(piles);
    const left = piles.filter((size) => size > 0n).length;
    const words = left === 0 ? Words.board.empty : Words.board.many(left, tallest);
    return `<div class="${note('board many')}"><p class="scale">${words}</p>${skyline(piles, tallest, turn)}</div>`;
  }
  const top = scale(scene);
  const heaps = piles.map((_, i) => pile(scene, i, top)).join('');
  return `<div class="board${side}" role="img" aria-label="${Words.board.label(piles)}">${heaps}</div>`;
}
