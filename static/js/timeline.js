// A whole game by weight, worked out once, so that any move can be shown within a frame.
import * as Board from './draw/board.js';
import * as Rules from './rules.js';
/** @import { Game } from './rules.js' */

export class Timeline {
  /** @param {Game} game with its moves played */
  constructor(game) {
    const { start, factor, turns, startMeasure } = game;
    const stone = BigInt(factor) ** BigInt(game.pAfter(0));
    const weights = start.map((size) => size * stone);
    const heaviest = Board.largest(weights);
    // Dividing short numbers is quicker, and these need only be good to a pixel.
    const shift = BigInt(Math.max(0, Rules.bitLength(heaviest) - 40));
    /** @type {(weight: bigint) => number} */
    const height = (weight) => Number(weight && (weight >> shift || 1n)) / Number(heaviest >> shift);

    this.game = game;
    /** Each pile's weight, as a share of the heaviest at the start. */
    this.start = weights.map(height);
    // If the factor is a power of two, weights are the piles with their digits slid, and balance when they do.
    let sum = Rules.nimSum(weights);
    this.balanced = [sum === 0n];
    let measure = startMeasure;
    /** The height at which each move leaves its pile. */
    this.left = turns.map((turn) => {
      const before = weights[turn.pile];
      weights[turn.pile] -= measure - turn.measure;
      measure = turn.measure;
      sum ^= before ^ weights[turn.pile];
      this.balanced.push(sum === 0n);
      return height(weights[turn.pile]);
    });
  }

  /**
   * @param {number} move
   * @returns {{heights: number[], measure: bigint, stones: bigint, balanced: boolean}}
   */
  after(move) {
    const { game } = this;
    const heights = [...this.start];
    for (let i = 0; i < move; i++) heights[game.turns[i].pile] = this.left[i];
    return { heights, measure: game.turns[move - 1]?.measure ?? game.startMeasure, stones: game.stonesAfter(move), balanced: this.balanced[move] };
  }
}
