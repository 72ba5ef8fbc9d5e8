// A whole game by weight, worked out once, so that any move can be shown within a frame.
import * as Board from './draw/board.js';
import * as Rules from './rules.js';
/** @import { Game } from './rules.js' */

/**
 * What the picture holds from some move on. The first view has every pile, and each later one is a close-up of those that are left.
 * @typedef {object} View
 * @property {number} from
 * @property {number[]} start each pile's weight then, as a share of the heaviest
 * @property {{column: number, height: number}[]} changes what each later move leaves
 */

const CLOSE_IN_AT = 25n; // A view gives way once all but one part in so many of its weight has gone.

/**
 * Sets up a view of some piles. It comes with a way to note that one of them has changed.
 * @type {(from: number, weights: bigint[], piles: number[]) => {view: View, note: (pile: number) => void}}
 */
function viewOf(from, weights, piles) {
  const heaviest = Board.largest(weights);
  // Dividing short numbers is quicker, and these need only be good to a pixel.
  const shift = BigInt(Math.max(0, Rules.bitLength(heaviest) - 40));
  /** @type {(pile: number) => number} */
  const height = (pile) => Number(weights[pile] && (weights[pile] >> shift || 1n)) / Number(heaviest >> shift);
  const columns = new Map(piles.map((pile, column) => [pile, column]));
  /** @type {View} */
  const view = { from, start: piles.map(height), changes: [] };
  return { view, note: (pile) => void view.changes.push({ column: columns.get(pile) ?? 0, height: height(pile) }) };
}

export class Timeline {
  /** @param {Game} game with its moves played */
  constructor(game) {
    const { start, factor, turns, startMeasure } = game;
    const stone = BigInt(factor) ** BigInt(game.pAfter(0));
    const weights = start.map((size) => size * stone);
    let current = viewOf(0, weights, [...weights.keys()]);
    let closeInAt = startMeasure / CLOSE_IN_AT;
    let measure = startMeasure;
    // If the factor is a power of two, weights are the piles with their digits slid, and balance when they do.
    let sum = Rules.nimSum(weights);

    this.game = game;
    this.views = [current.view];
    this.balanced = [sum === 0n];
    for (const turn of turns) {
      const before = weights[turn.pile];
      weights[turn.pile] -= measure - turn.measure;
      measure = turn.measure;
      sum ^= before ^ weights[turn.pile];
      this.balanced.push(sum === 0n);
      current.note(turn.pile);
      if (measure > 0n && measure < closeInAt) {
        current = viewOf(turn.number, weights, [...weights.keys()].filter((pile) => weights[pile] > 0n));
        closeInAt = measure / CLOSE_IN_AT;
        this.views.push(current.view);
      }
    }
  }

  /**
   * @param {number} move
   * @returns {{view: View, heights: number[], measure: bigint, stones: bigint, balanced: boolean}}
   */
  after(move) {
    const { game } = this;
    const view = this.views.findLast(({ from }) => from <= move) ?? this.views[0];
    const heights = [...view.start];
    for (let i = 0; i < move - view.from; i++) heights[view.changes[i].column] = view.changes[i].height;
    const measure = game.turns[move - 1]?.measure ?? game.startMeasure;
    return { view, heights, measure, stones: game.stonesAfter(move), balanced: this.balanced[move] };
  }
}
