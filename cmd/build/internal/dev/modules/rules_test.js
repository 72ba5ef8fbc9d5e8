// Package figure also holds these rules to the engine's, on whole games.
/* global same */
import * as Rules from 'static/js/rules.js';

export function anExplosionMultipliesTheOtherPiles() {
  for (const [factor, piles, measure] of [[1, [0n, 2n, 3n], 5n], [2, [0n, 4n, 6n], 40n], [3, [0n, 6n, 9n], 135n]]) {
    const game = new Rules.Game([1n, 2n, 3n], factor);
    same([game.play({ pile: 0, take: 1n }).exploded, game.piles(), game.measure], [true, piles, measure]);
  }
}

export function anIllegalMoveChangesNothing() {
  for (const move of [{ pile: 0, take: 1n }, { pile: 1, take: 0n }, { pile: 1, take: 3n }, { pile: 2, take: 1n }]) {
    const game = new Rules.Game([0n, 2n], 2);
    let refusal;
    try {
      game.play(move);
    } catch (error) {
      refusal = error.name;
    }
    same([refusal, game], ['RangeError', new Rules.Game([0n, 2n], 2)]);
  }
}

export function triplingIsSearchedWhereTheNimSumMisleads() {
  const piles = [1n, 2n, 3n, 4n];
  same([Rules.winningMove(piles, 2), Rules.winningMove(piles, 3)], [{ pile: 3, take: 4n }, null]);
}

export function bitLengthIsExactAtPowersOfTwo() {
  for (const power of [0, 1, 3, 4, 63, 64, 2015]) {
    same([Rules.bitLength(2n ** BigInt(power) - 1n), Rules.bitLength(2n ** BigInt(power))], [power, power + 1]);
  }
}
