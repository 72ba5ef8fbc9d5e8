// Hints, one step at a time: the column, then the pile, then the amount.
/* edition 2 */
/* global Rules, Words */
/* exported Coach */

/** @typedef {{words: string, pile?: number, move?: Move, columns?: boolean}} Hint */

const Coach = (() => {
  /**
   * Like Rules.winningMove, it throws a RangeError if a search is too large.
   * @type {(piles: bigint[], factor: number) => Hint[]}
   */
  function hints(piles, factor) {
    const move = Rules.winningMove(piles, factor);
    const columns = Rules.nimSumDecides(piles, factor);
    if (!move) return [{ words: columns ? Words.hint.balanced : Words.hint.searchFails, columns }];
    const { pile } = move;
    const column = Rules.bitLength(Rules.nimSum(piles)) - 1;
    return [
      { words: columns ? Words.hint.column(column) : Words.hint.searchWins(factor), columns },
      { words: columns ? Words.hint.pile(pile, column) : Words.hint.searchPile(pile), columns, pile },
      { words: Words.hint.amount(move, piles[pile], columns), columns, pile, move },
    ];
  }

  return { hints };
})();
