// Draws a position as pieces of the stones that the game began with, so that no pile ever grows.
import * as Words from '../words.js';
import * as Bars from './bars.js';
import * as Board from './board.js';
/** @import { Scene } from './board.js' */

const MOST_STONES = 30n;
const MOST_PILES = 12;
const FINEST = 16n; // pieces to a stone that are drawn apart
const STACK = 6;

/** @type {(turns: number) => string} A point on the rim, clockwise from the top. */
const rim = (turns) => `${(10 * Math.sin(2 * Math.PI * turns)).toFixed(2)} ${(-10 * Math.cos(2 * Math.PI * turns)).toFixed(2)}`;

/** @type {(kind: string, from: number, to: number) => string} */
function sector(kind, from, to) {
  if (to <= from) return '';
  if (to - from === 1) return `<circle class="${kind}" r="10"/>`;
  return `<path class="${kind}" d="M0 0L${rim(from)}A10 10 0 ${to - from > 0.5 ? 1 : 0} 1 ${rim(to)}z"/>`;
}

/**
 * One of the first stones: what is left of it, what has just been taken, and its cuts.
 * @type {(left: bigint, taken: bigint, pieces: bigint, fresh: (cut: number) => boolean) => string}
 */
function stone(left, taken, pieces, fresh) {
  const [kept, had] = [left, left + taken].map((part) => Board.percent(part, pieces) / 100);
  let cuts = '';
  for (let cut = left === pieces ? 0 : 1; pieces > 1n && pieces <= FINEST && cut < left; cut++) {
    cuts += `<path class="${fresh(cut) ? 'fresh ' : ''}slit" d="M0 0L${rim(cut / Number(pieces))}"/>`;
  }
  let gone = pieces > FINEST ? sector('gone', kept, had) : '';
  for (let piece = Number(left); pieces <= FINEST && piece < left + taken; piece++) gone += sector('gone', piece / Number(pieces), (piece + 1) / Number(pieces));
  return `<svg viewBox="-11 -11 22 22">${sector('piece', 0, kept)}${cuts}${gone}</svg>`;
}

/**
 * @param {Scene} scene
 * @param {bigint} heaviest the weight of the heaviest pile at the start
 * @param {number} startP the number of piles then
 * @returns {string}
 */
export function draw(scene, heaviest, startP) {
  const { piles, factor, turn } = scene;
  if (piles.length > MOST_PILES || heaviest / BigInt(factor) ** BigInt(startP) > MOST_STONES) return Bars.draw(scene, heaviest);
  const pieces = BigInt(factor) ** BigInt(startP - piles.filter((size) => size > 0n).length);
  /** @type {(amount: bigint) => bigint} */
  const withinStone = (amount) => (amount < 0n ? 0n : amount > pieces ? pieces : amount);
  const heaps = piles.map((size, pile) => {
    const taken = turn?.pile === pile && !turn.exploded ? turn.take : 0n;
    const stones = [];
    for (let below = 0n; below < size + taken; below += pieces) {
      const left = withinStone(size - below);
      stones.push(stone(left, withinStone(size + taken - below) - left, pieces, (cut) => Boolean(turn?.exploded) && (cut % factor > 0 || pieces === BigInt(factor))));
    }
    const burst = turn?.pile === pile && turn.exploded && factor > 1 ? '<i class="burst"></i>' : '';
    const heap = burst || `<div class="stones" style="--across:${Math.ceil(stones.length / STACK)}">${stones.join('')}</div>`;
    return `<div class="pile${size ? '' : ' empty'}"><div class="heap">${heap}</div><b>${Words.number(size)}</b><small>${Words.pile(pile)}</small></div>`;
  });
  const side = turn ? ` by-${Words.side(turn.number)}` : '';
  return `<div class="board${side}" role="img" aria-label="${Words.halves.label(piles, pieces)}">${heaps.join('')}</div>`;
}
