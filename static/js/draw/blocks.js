// Draws the piles 0, 1, …, N in blocks of four: those that cancel, what is left over, and who wins.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Bundles from './bundles.js';
import * as Pairing from './pairing.js';

/** @typedef {{n: number, factor: number}} Run The piles 1, 2, …, n. */

const words = Words.blocks;

const itsSum = `<span class="unseen">${words.itsSum} </span>`;

/** @type {(first: number, count: number) => number[]} */
const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);

/** @type {(sizes: number[]) => number} */
const nimSum = (sizes) => sizes.reduce((sum, size) => sum ^ size, 0);

/** @type {(n: number) => {whole: number, over: number[]}} */
function cut(n) {
  const whole = Math.floor((n + 1) / 4);
  return { whole, over: range(4 * whole, (n + 1) % 4) };
}

/**
 * The winner's name, or nothing if the nim-sum does not decide. No pile after the fourth changes whether it does.
 * @type {(run: Run) => string}
 */
function winner({ n, factor }) {
  if (!Rules.nimSumDecides(range(1, Math.min(n, 4)).map(BigInt), factor)) return '';
  const side = nimSum(cut(n).over) ? 'alpha' : 'beta';
  return `<span class="${side}">${words[side]}</span>`;
}

/**
 * Every block in a row, or else the first two and the last. If one is chosen, the reader can choose another.
 * @type {(n: number, chosen?: number) => string}
 */
function train(n, chosen) {
  const { whole, over } = cut(n);
  /** @type {(kind: string, inside: string, sum: number, block?: number, isChosen?: boolean) => string} */
  function car(kind, inside, sum, block = 0, isChosen = block === chosen) {
    const box = chosen && block
      ? `<button type="button" data-block="${block}" aria-pressed="${isChosen}">${inside}</button>`
      : `<div>${inside}</div>`;
    return `<li class="${kind}">${box} ${itsSum}<small>${sum}</small></li>`;
  }
  /** @type {(sizes: number[]) => string} */
  const list = (sizes) => sizes.map((size) => `<span>${size}</span>`).join(' ');
  const shown = whole > 4 ? [0, 1, whole - 1] : range(0, whole);
  const cars = shown.map((block) => car('whole-block', list(range(4 * block, 4)), 0, block));
  if (whole > 4) {
    // This one steps through the blocks that are not shown.
    const isAmong = Boolean(chosen) && !shown.includes(Number(chosen));
    const next = isAmong && Number(chosen) + 2 < whole ? Number(chosen) + 1 : 2;
    cars.splice(2, 0, car('skipped', words.more(whole - 3), 0, next, isAmong));
  }
  if (over.length) cars.push(car('over', list(over), nimSum(over)));
  return `<ol class="train${n > 9999 ? ' long' : ''}" aria-label="${words.piles(n)}">${cars.join('')}</ol>`;
}

/** @type {(title: string, sizes: number[]) => string} */
function board(title, sizes) {
  const piles = sizes.map(BigInt);
  const length = Math.max(Rules.bitLength(piles[piles.length - 1]), 3);
  const columns = { places: Bundles.placesIn(2n ** BigInt(length) - 1n), blocks: true, note: '' };
  const picture = Pairing.draw(piles, columns, { look: 'digits', kind: 'compact' });
  return `<div class="bundling" style="--places:${length}"><p class="scale">${title}</p>${picture}</div>`;
}

/**
 * The first block, which the reader knows, beside a later one and what is left over. Blocks count from 0.
 * @type {(run: Run, chosen?: number) => string}
 */
export function draw({ n }, chosen) {
  const { whole, over } = cut(n);
  const later = Math.min(chosen ?? 1, whole - 1);
  const blocks = [...new Set([0, later])].filter((block) => whole > block && block >= 0);
  const boards = blocks.map((block) => board(words.block(block + 1), range(4 * block, 4)));
  return `${train(n, chosen && later)}<div class="blocks">${boards.join('')}${over.length ? board(words.over, over) : ''}</div>`;
}

/** @type {(run: Run) => string} */
export function verdict(run) {
  const { whole, over } = cut(run.n);
  const player = winner(run);
  return `<b>${words.n(run.n)}:</b> ${words.sum(words.whole(whole), words.left(over), nimSum(over))}` +
    (player ? words.wins(player) : words.undecided(run.factor));
}
