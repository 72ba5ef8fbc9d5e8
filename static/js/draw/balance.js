// Draws a position for the reader to balance: by taking stones from its bundles, or by flipping its digits.
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';
import * as Bundles from './bundles.js';
import * as Pairing from './pairing.js';
/** @import { Game } from '../rules.js' */
/** @import { Options } from './pairing.js' */

const words = Words.bundles;

/** @type {(row: number, stones: bigint) => string} */
const nudges = (row, stones) => '<span class="nudges handling">' +
  `<button type="button" data-part="take-${row}" aria-label="${words.take(row)}" aria-disabled="${!stones}">−</button>` +
  `<button type="button" data-part="back-${row}" aria-label="${words.putBack(row)}" aria-disabled="true">+</button></span>`;

/**
 * The columns are those of the start, so that they stay put.
 * @type {(game: {start: bigint[]}, options: Options & {nudged?: boolean}, piles?: bigint[]) => string}
 */
export function draw({ start }, options, piles = start) {
  const { rows, others } = Pairing.rowsOf(piles);
  /** @type {(row: number) => string} */
  const head = (row) =>
    `<small>${Words.pile(row)}</small> <b data-live>${Words.number(rows[row])}</b>${options.nudged ? nudges(row, rows[row]) : ''}`;
  return Pairing.draw(rows, Bundles.columns(Pairing.rowsOf(start).rows, 2), { ...options, kind: 'named', head, others });
}

/** @type {(game: Game) => string} */
export const verdict = ({ start }) => Pairing.verdict(start);

/**
 * A move after which everything pairs off, if there is one.
 * @type {(game: Game) => string}
 */
export function solution({ start }) {
  const move = Rules.balancingMove(start);
  return move ? words.solution(move, start) : '';
}

/**
 * Reads the largest pile's row, and asks for flips if there is a balance to make.
 * @type {(game: Game) => string}
 */
export function reading({ start }) {
  const size = Board.largest(start);
  const read = size > 0n && size < 4096n ? Words.flips.reading(size, Bundles.terms(size)) : '';
  return Rules.nimSum(start) ? `${read} ${Words.flips.invitation}` : `${read} ${words.paired}`;
}

/**
 * The same move, told as flips.
 * @type {(game: Game) => string}
 */
export function flips({ start }) {
  const move = Rules.balancingMove(start);
  return move ? Words.flips.solution(move.pile, start[move.pile], start[move.pile] - move.take) : '';
}
