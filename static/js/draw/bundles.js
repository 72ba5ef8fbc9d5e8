// Draws stones gathered into bundles of 1, 2, 4, 8, …: a bundle itself, those of one pile, and the shortfall.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';

/** @typedef {bigint | string} Stones the build gives them in decimal */
/** @typedef {{places: number[], blocks: boolean, note: string}} Columns With blocks, a bundle is labelled and has no stones. */

const words = Words.bundles;

const STONE_PLACES = 5; // piles that need more sizes of bundle get labelled blocks
const MOST_PLACES = 12;
const MOST_POWERS = 6; // of sizes so large that they are written as powers
const MOST_SPELLED = 32; // binary digits

/** @type {(stones: bigint) => boolean} */
export const rounded = (stones) => Words.number(stones).includes('<sup');

// A place is a size of bundle: place k holds 2^k stones.

/** @type {(place: number) => string} */
export const sizeAt = (place) => (place < MOST_PLACES ? String(2 ** place) : `2${Words.raised(place)}`);

/** @type {(stones: bigint, place: number) => boolean} */
export const has = (stones, place) => ((stones >> BigInt(place)) & 1n) === 1n;

/**
 * The places of a pile's bundles, largest first.
 * @type {(stones: bigint) => number[]}
 */
export const placesIn = (stones) => [...stones.toString(2)].flatMap((digit, i, all) => (digit === '1' ? [all.length - 1 - i] : []));

/** @type {(stones: bigint) => string} */
export function terms(stones) {
  const places = placesIn(stones);
  return places.slice(0, MOST_PLACES).map(sizeAt).concat(places.length > MOST_PLACES ? ['…'] : []).join(' + ') || '0';
}

/** @type {(stones: bigint) => string} */
function writtenOut(stones) {
  const total = `<b>${Words.number(stones)}</b>`;
  const { length } = placesIn(stones);
  return length < 2 ? words.unsplit(total, length) : `${total} ${rounded(stones) ? '≈' : '='} ${terms(stones)}`;
}

/**
 * The places to draw, at least so many. Of very large piles, they are the largest that have a bundle.
 * @type {(piles: bigint[], least: number) => Columns}
 */
export function columns(piles, least) {
  const length = Math.max(Rules.bitLength(Board.largest(piles)), least);
  if (length <= MOST_PLACES) return { places: placesIn(2n ** BigInt(length) - 1n), blocks: length > STONE_PLACES, note: '' };
  const used = placesIn(piles.reduce((all, pile) => all | pile));
  const note = used.length > MOST_POWERS ? `<p class="scale">${words.someSizes(MOST_POWERS, used.length)}</p>` : '';
  return { places: used.slice(0, MOST_POWERS), blocks: true, note };
}

/**
 * Where a bundle's stone lies. Each bundle is two of the size below, so stones that regroup travel in formation.
 * @type {(index: number) => {x: number, y: number}}
 */
export const spot = (i) => ({ x: ((i >> 1) & 3) + ((i >> 4) & 1) * 4, y: (i & 1) + ((i >> 3) & 1) * 2 + (i >> 5) * 4 });

/** @type {(size: number) => string} */
const shape = (size) => `--across:${spot(size - 1).x + 1};--down:${spot(size - 1).y + 1}`;

/** @type {(size: number, style?: string) => string} */
function bundle(size, style = '') {
  const stones = Array.from({ length: size }, (_, i) => `<i style="grid-area:${spot(i).y + 1}/${spot(i).x + 1}"></i>`);
  return `<span class="bundle" style="${shape(size)};${style}">${stones.join('')}</span>`;
}

/** @type {(place: number, blocks: boolean) => string} */
export const filled = (place, blocks) => (blocks ? `<span class="bundle labelled"><b>${sizeAt(place)}</b></span>` : bundle(2 ** place));

/**
 * The opening tag of a picture, which tells the style sheet how many stones must fit across and down it.
 * @type {(name: string, places: number[], blocks: boolean) => string}
 */
export function opening(name, places, blocks) {
  const widths = places.map((place) => (blocks ? 1 : spot(2 ** place - 1).x + 1));
  const across = widths.reduce((sum, width) => sum + width);
  const tallest = blocks ? 2 : spot(2 ** places[0] - 1).y + 1;
  const tracks = widths.map((width) => (blocks ? 'minmax(0,1fr)' : `calc(${width}*var(--pitch) + var(--air))`)).join(' ');
  const crowded = blocks && places.length * Words.plain(sizeAt(places[0])).length > 24;
  return `<div class="${name}${blocks ? ' in-blocks' : ''}${crowded ? ' crowded' : ''}" ` +
    `style="--places:${places.length};--wide-by:${across};--tallest:${tallest};--tracks:${tracks}">`;
}

// One pile.

/**
 * The most stones that the picture of a pile has room for.
 * @type {(start: bigint) => number}
 */
export const room = (start) => 2 ** Math.max(Rules.bitLength(start), STONE_PLACES) - 1;

/**
 * A pile and its bundles. The places are those of the pile that it started as, so that they stay put.
 * @type {(pile: Stones, start: Stones, digits: boolean) => string}
 */
export function one(pile, start, digits) {
  const stones = BigInt(pile);
  const { places, blocks, note } = columns([BigInt(start)], STONE_PLACES);
  const cells = places.map((place) => {
    const held = has(stones, place);
    const outline = blocks
      ? `<span class="bundle vacant labelled"><b>${sizeAt(place)}</b></span>`
      : `<span class="bundle vacant" style="${shape(2 ** place)}"></span>`;
    const leading = place > 0 && stones >> BigInt(place) === 0n;
    const digit = digits ? `<b class="bit${leading ? ' leading' : ''}">${Number(held)}</b>` : '';
    return `<div class="place${held ? ' held' : ''}"><div class="berth">${held ? filled(place, blocks) : outline}</div>` +
      `<span class="worth">${blocks ? '' : sizeAt(place)}</span>${digit}</div>`;
  });
  const loose = blocks ? '' : `<div class="loose" aria-hidden="true">${'<i></i>'.repeat(Number(stones))}</div>`;
  return `${opening('gathering', places, blocks)}<p>${words.pile(stones)}</p>${loose}<p class="step-down">${words.gathered}</p>` +
    `<div class="places" aria-hidden="true">${cells.join('')}</div>` +
    `<p class="written-out">${writtenOut(stones)}</p>` +
    `</div>${note}`;
}

/** @type {(pile: Stones, digits: boolean) => string} */
export function reading(pile, digits) {
  const stones = BigInt(pile);
  if (!digits) return writtenOut(stones);
  if (Rules.bitLength(stones) > MOST_SPELLED) return words.legend;
  const written = words.written(Words.number(stones), stones.toString(2));
  return placesIn(stones).length > 1 ? `${written} ${words.readBack(Words.number(stones), terms(stones))}` : written;
}

// The shortfall: all the smaller bundles inside the outline of a larger one, which they fail to fill by one stone.

const MOST_CASES = 3;
const MOST_WITH_COMPANY = 16; // a larger size needs the whole width

/** @type {(size: number) => number[]} */
const halves = (size) => (size > 1 ? [size / 2, ...halves(size / 2)] : []);

/**
 * The part of an outline that so many stones take up, from a given one on.
 * @type {(first: number, size: number) => string}
 */
function area(first, size) {
  const [from, to] = [spot(first), spot(first + size - 1)];
  return `grid-area:${from.y + 1}/${from.x + 1}/${to.y + 2}/${to.x + 2}`;
}

/** @type {(size: number) => string} */
function oneCase(size) {
  const smaller = halves(size);
  const inside = smaller.map((part) => bundle(part, area(size - 2 * part, part))).join('');
  return `<div class="case"><div aria-hidden="true">${bundle(size)}<span class="worth">${size}</span>` +
    `<div class="mould" style="${shape(size)}">${inside}<span class="missing" style="${area(size - 1, 1)}"></span></div></div>` +
    `<p>${words.sum(smaller)} <small>${words.short(size)}</small></p></div>`;
}

/**
 * A size, after those just below it, so that the pattern shows.
 * @type {(size: number) => string}
 */
export function shortfall(size) {
  const sizes = [size, ...halves(size).slice(0, -1)].slice(0, size > MOST_WITH_COMPANY ? 1 : MOST_CASES).reverse();
  const across = sizes.reduce((sum, each) => sum + spot(each - 1).x + 1, 0);
  return `<div class="bundling"><div class="shortfall" style="--wide-by:${across}">${sizes.map(oneCase).join('')}</div></div>`;
}
