// Draws the board on which a reader plays. It has one height, whatever the piles, so nothing around it moves.
import * as Words from '../words.js';
import * as Board from './board.js';
/** @import { Game } from '../rules.js' */

/**
 * @typedef {object} Layout
 * @property {'stones' | 'towers' | 'skyline'} form
 * @property {bigint} top the number of stones that fills the board's height
 * @property {number} across stones side by side in a pile
 */

// The room on a phone, and the sizes of stone that a thumb can use, in pixels.
const [WIDTH, HEIGHT] = [320, 190];
const [LEAST_STONE, MOST_STONE] = [17, 46];
const MOST_TOWERS = 40;
const MOST_NAMED = 7;

/**
 * The tallest that a pile has been since the last explosion, so that only an explosion changes the scale.
 * @type {(game: Game, piles: bigint[]) => bigint}
 */
function tallest({ turns }, piles) {
  const sizes = [...piles];
  for (let i = turns.length - 1; i >= 0 && !turns[i].exploded; i--) sizes[turns[i].pile] += turns[i].take;
  return Board.largest(sizes);
}

/** @type {(game: Game, piles: bigint[]) => Layout} */
export function layOut(game, piles) {
  const top = tallest(game, piles) || 1n;
  /** @type {(across: number) => number} */
  const stone = (across) => Math.min(MOST_STONE, (WIDTH / piles.length - 6) / across, HEIGHT / Math.ceil(Number(top) / across));
  const across = [2, 3, 4].reduce((best, next) => (stone(next) > 1.25 * stone(best) ? next : best), 1);
  if (stone(across) >= LEAST_STONE) return { form: 'stones', top, across };
  return { form: piles.length > MOST_TOWERS ? 'skyline' : 'towers', top, across: 1 };
}

/** @type {(size: bigint, layout: Layout) => string} */
function heap(size, { form, top }) {
  if (form === 'towers') return size ? `<i class="pillar" style="height:${Board.percent(size, top)}%"></i>` : '';
  return Array.from({ length: Number(size) }, (_, i) => `<i class="pebble" data-take="${Number(size) - i}"></i>`).join('');
}

/** @type {(piles: bigint[], layout: Layout) => string} */
function stands(piles, layout) {
  const labels = piles.map((size) => Words.number(size, ''));
  const width = Math.max(...labels.map((label) => Words.plain(label).length));
  const sized = piles.length * (width + 0.6) <= 38;
  return piles.map((size, i) => {
    const name = piles.length <= MOST_NAMED ? Words.pile(i) : '';
    return `<div class="stand${size ? '' : ' bare'}" data-pile="${i}"><div class="ground">${heap(size, layout)}</div>` +
      `<b>${sized ? labels[i] : ''}</b><small>${name}</small></div>`;
  }).join('') + (sized ? '' : ends(piles));
}

/** @type {(piles: bigint[]) => string} */
function ends(piles) {
  const left = piles.filter((size) => size > 0n).length;
  return `<p class="overview">${left ? Words.board.many(left, Board.largest(piles)) : Words.board.empty}</p>`;
}

/** @type {(game: Game, piles?: bigint[], layout?: Layout) => string} */
export function draw(game, piles = game.piles(), layout = layOut(game, piles)) {
  const { form, top, across } = layout;
  const many = form === 'skyline';
  const rows = form === 'stones' ? Math.ceil(Number(top) / across) : 1;
  const inside = many ? `<div class="ground">${Board.skyline(piles, top)}</div>${ends(piles)}` : stands(piles, layout);
  const label = many ? Words.plain(Words.board.many(game.p, Board.largest(piles))) : Words.board.label(piles);
  return `<div class="arena as-${form}" style="--piles:${piles.length};--across:${across};--rows:${rows}" ` +
    `role="img" aria-label="${label}">${inside}</div>`;
}
