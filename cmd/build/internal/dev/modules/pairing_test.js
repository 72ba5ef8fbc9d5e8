/* global same */
import * as Pairing from 'static/js/draw/pairing.js';
import * as Shift from 'static/js/draw/shift.js';
import { Attempt } from 'static/js/pairs/attempt.js';
import * as Words from 'static/js/words.js';

const oneTo = (n) => Array.from({ length: n }, (_, i) => BigInt(i + 1));

export function theLastRowHoldsWhatOtherPilesLeave() {
  for (const [piles, others, last] of [[8, 0, 8n], [9, 2, 1n], [10, 3, 11n], [2015, 2008, 0n], [25000, 24993, 25000n]]) {
    same(Pairing.rowsOf(oneTo(piles)), { rows: [...oneTo(7), last], others });
  }
}

export function aWantedPileGetsARowOfItsOwn() {
  same(Pairing.rowsOf(oneTo(10), 9), { rows: [...oneTo(6), 10n, 7n ^ 8n ^ 9n], others: 3 });
}

export function anExplosionIsToldTrulyForAnyPiles() {
  const told = (piles, factor) => Words.plain(Shift.outcome(piles, { factor }));
  same(told([1n, 2n, 3n], 2), 'Every pair is still a pair. Everything slid one column left, so the nim-sum stays 0.');
  same(told([1n, 4n, 6n], 4), 'Every pair is still a pair, and what was unpaired still is. Everything slid 2 columns left, so the nim-sum goes from 3 to 12.');
  same(told([1n, 2n], 2), 'What was unpaired still is. Everything slid one column left, so the nim-sum goes from 3 to 6.');
  same(told([1n, 2n, 3n], 3), 'The balance is torn apart. Tripling is not a slide of the columns: here the nim-sum goes from 0 to 12.');
  same(told([2n, 2n], 3), 'Tripling is not a slide of the columns: here the nim-sum stays 0.');
}

export function anAttemptChangesOnePile() {
  const attempt = new Attempt([3n, 9n]);
  attempt.leave(0, 2n);
  attempt.leave(0, 1n);
  same([attempt.piles, attempt.pile, attempt.restored], [[1n, 9n], 0, -1]);
  attempt.leave(1, 8n);
  same([attempt.piles, attempt.pile, attempt.restored], [[3n, 8n], 1, 0]);
  same(Attempt.restore(attempt.save()), attempt);
}
