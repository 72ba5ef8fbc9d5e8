// Draws what doubling does to the pairs: as a board that the reader sets off, and as still frames.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';
import * as Bundles from './bundles.js';
import * as Pairing from './pairing.js';
/** @import { Game } from '../rules.js' */

/**
 * @typedef {object} Blast
 * @property {number} pile This one is emptied first. It is -1 if the piles simply double.
 * @property {number} factor
 * @property {'bundles' | 'digits'} look
 */

const words = Words.shift;

/** @type {(piles: bigint[], blast: Blast) => bigint[]} */
export const emptied = (piles, { pile }) => piles.map((size, i) => (i === pile ? 0n : size));

/** @type {(piles: bigint[], blast: Blast) => bigint[]} */
export const grown = (piles, { factor }) => piles.map((size) => size * BigInt(factor));

/**
 * How many columns the bundles slide, or 0 if the factor is not a power of two.
 * @type {(blast: Blast) => number}
 */
export const slide = ({ factor }) => (factor & (factor - 1) ? 0 : Math.log2(factor));

/**
 * One moment of an explosion. It has columns for all of some other positions too.
 * @type {(piles: bigint[], room: bigint[][], blast: Blast, was?: bigint[]) => string} The rows say what they were, if that is given.
 */
export function board(piles, room, { pile, look }, was) {
  const { rows, others } = Pairing.rowsOf(piles, pile);
  const before = Pairing.rowsOf(was ?? piles, pile).rows;
  const target = Math.min(pile, others ? Pairing.MOST_ROWS - 2 : pile);
  const columns = Bundles.columns([piles, ...room].flatMap((position) => Pairing.rowsOf(position, pile).rows), 3);
  /** @type {(row: number) => string} */
  function lead(row) {
    if (row === target && !rows[row]) return '<i class="burst"></i>';
    return before[row] === rows[row] ? '' : words.was(before[row]);
  }
  return Pairing.draw(rows, columns, {
    look,
    others,
    kind: 'blast',
    head: (row) => `${lead(row)}<b>${Words.number(rows[row], '')}</b>`,
    mark: (row) => (row === target && rows[row] ? 'target' : ''),
  });
}

/**
 * What multiplying does to some piles.
 * @type {(piles: bigint[], blast: Blast) => string}
 */
export function outcome(piles, blast) {
  const [before, after] = [piles, grown(piles, blast)].map(Rules.nimSum);
  if (!slide(blast)) return words.scrambled(blast.factor, before, after);
  return words.slid(slide(blast), hasPairs(piles), before, after);
}

/**
 * Some bundles are paired just when the unpaired ones are not all of the stones.
 * @type {(piles: bigint[]) => boolean}
 */
const hasPairs = (piles) => piles.reduce((sum, size) => sum + size, 0n) > Rules.nimSum(piles);

/**
 * The positions that the board has room for from the start: up to the first growth, and one doubling more if that is small.
 * @type {(start: bigint[], blast: Blast) => bigint[][]}
 */
export function room(start, blast) {
  const after = grown(emptied(start, blast), blast);
  return Board.largest(after) < 8n ? [start, after, [8n]] : [start, after];
}

/** @type {(game: Game, blast: Blast) => string} */
export const opening = ({ start }, blast) => board(start, room(start, blast), blast);

/** @type {(game: Game, blast: Blast) => string} */
export function question({ start }, blast) {
  const rest = emptied(start, blast);
  return words.question(start[blast.pile], blast.factor, hasPairs(rest), Rules.nimSum(rest) === 0n);
}

/** @type {(game: Game, blast: Blast) => string} */
export const button = ({ start }, { pile }) => words.setOff(start[pile]);

/** @type {(game: Game, blast: Blast) => string} */
export function frames({ start }, blast) {
  const taken = emptied(start, blast);
  const after = grown(taken, blast);
  /** @type {(title: string, piles: bigint[], was?: bigint[]) => string} */
  const frame = (title, piles, was) => `<div class="bundling"><p class="scale">${title}</p>${board(piles, [start, after], blast, was)}</div>`;
  const explodes = blast.pile >= 0;
  return `<div class="moments">${frame(words.before, start)}${explodes ? frame(words.taken, taken) : ''}` +
    `${frame(words.grown(blast.factor, explodes), after, taken)}</div><p class="sentence">${outcome(taken, blast)}</p>`;
}
