// Hints, one step at a time: the column, then the pile, then the amount.
import * as Rules from './rules.js';
import * as Words from './words.js';
/** @import { Move } from './rules.js' */

/** @typedef {{words: string, pile?: number, move?: Move, columns?: boolean}} Hint */

/**
 * A reader's first game comes before the chapter on binary, so a win by copying is the one to teach.
 * @type {(piles: bigint[]) => Move | undefined} a move that leaves two equal piles and no others
 */
function leaveTwins(piles) {
  const full = piles.flatMap((size, pile) => (size ? [{ pile, take: size }] : []));
  if (full.length > 3) return undefined;
  if (full.length === 3) return full.find((_, i) => full[(i + 1) % 3].take === full[(i + 2) % 3].take);
  const [small, large] = full.sort((a, b) => (a.take < b.take ? -1 : 1));
  return large && { pile: large.pile, take: large.take - small.take };
}

/**
 * Like Rules.winningMove, it throws a RangeError if a search is too large.
 * @type {(piles: bigint[], factor: number, inBinary?: boolean) => Hint[]} inBinary is false for a reader who may not have met it
 */
export function hints(piles, factor, inBinary = true) {
  const move = Rules.winningMove(piles, factor);
  const decides = Rules.nimSumDecides(piles, factor);
  const columns = decides && inBinary;
  const [hopeless, hopeful] = inBinary ? [Words.hint.searchFails, Words.hint.searchWins(factor)] : [Words.hint.hopeless, Words.hint.hopeful];
  if (!move) return [{ words: columns ? Words.hint.balanced : hopeless, columns }];
  const twinning = decides && leaveTwins(piles);
  if (twinning) {
    const { pile } = twinning;
    const amount = Words.hint.amount(twinning, piles[pile], false);
    return [{ words: Words.hint.twins }, { words: Words.hint.searchPile(pile), pile }, { words: amount, pile, move: twinning }];
  }
  const { pile } = move;
  const column = Rules.bitLength(Rules.nimSum(piles)) - 1;
  return [
    { words: columns ? Words.hint.column(column) : hopeful, columns },
    { words: columns ? Words.hint.pile(pile, column) : Words.hint.searchPile(pile), columns, pile },
    { words: Words.hint.amount(move, piles[pile], columns), columns, pile, move },
  ];
}
