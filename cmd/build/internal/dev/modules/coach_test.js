/* global same */
import * as Coach from 'static/js/coach.js';
import * as Rules from 'static/js/rules.js';

export function theLastHintWinsWheneverAMoveCan() {
  for (let code = 1; code < 5 ** 4; code++) {
    const piles = [...code.toString(5)].map(BigInt);
    const hints = Coach.hints(piles, 2);
    if (Rules.nimSum(piles) === 0n) {
      same([piles, hints.length, hints[0].move], [piles, 1, undefined]);
      continue;
    }
    const game = new Rules.Game(piles, 2);
    game.play(hints[2].move);
    same([piles, Rules.nimSum(game.piles()), hints[1].pile, hints[1].move], [piles, 0n, hints[2].move.pile, undefined]);
  }
}

export function aBeginnersHintsSayNothingOfBinary() {
  for (const piles of [[1n, 2n, 3n], [3n, 4n, 5n], [1n, 2n, 2n]]) {
    same(Coach.hints(piles, 2, false).filter(({ words, columns }) => columns || /binary|column|nim-sum/.test(words)), []);
  }
}
