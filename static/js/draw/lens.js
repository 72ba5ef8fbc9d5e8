// Draws a magnifying glass over the left end of many piles, to show that their outline is made of stones.
import * as Words from '../words.js';
/** @import { Game } from '../rules.js' */

const MOST_PILES = 6;
const LEAST_PILES = 3;
const MOST_STONES = 7n;
const STONE = 10; // The glass is 116 of these units across.

/** @type {(game: Game) => string} It draws nothing if the first piles are too tall. */
export function draw({ start }) {
  const first = start.slice(0, MOST_PILES);
  const tooTall = first.findIndex((size) => size > MOST_STONES);
  const piles = (tooTall < 0 ? first : first.slice(0, tooTall)).map(Number);
  if (piles.length < LEAST_PILES) return '';
  const floor = (Math.max(...piles) * STONE) / 2 - 6;
  const heaps = piles.map((size, i) => {
    const x = (i - (piles.length - 1) / 2) * (STONE + 2);
    const stones = Array.from({ length: size }, (_, level) => `<circle cx="${x}" cy="${floor - (level + 0.5) * STONE}" r="${0.45 * STONE}"/>`);
    return `${stones.join('')}<text x="${x}" y="${floor + 11}">${size}</text>`;
  });
  return `<svg class="lens" viewBox="-59 -59 118 175" role="img" aria-label="${Words.board.closeup(piles)}">` +
    `<path d="M-58 0V115L34.5 46.6"/><circle class="glass" r="58"/>${heaps.join('')}</svg>`;
}
