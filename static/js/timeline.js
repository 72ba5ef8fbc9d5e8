// A whole game by weight, worked out once, so that any move can be shown within a frame.
import * as Board from './draw/board.js';
import * as Rules from './rules.js';
/** @import { Game } from './rules.js' */

// A close-up begins once all but one part in so many of the weight in view has gone. The first waits longer.
const [FIRST_CLOSEUP_AT, NEXT_CLOSEUP_AT] = [25n, 6n];

/** Some of the piles from some move on, each as a share of the heaviest of them then. */
export class View {
  /**
   * @param {number} from
   * @param {bigint[]} weights of every pile
   * @param {number[]} piles
   */
  constructor(from, weights, piles) {
    this.from = from;
    this.piles = piles;
    this.columns = new Map(piles.map((pile, column) => [pile, column]));
    const heaviest = Board.largest(weights);
    // Dividing short numbers is quicker, and these need only be good to a pixel.
    this.shift = BigInt(Math.max(0, Rules.bitLength(heaviest) - 40));
    this.top = Number(heaviest >> this.shift);
    this.start = piles.map((pile) => this.height(weights[pile]));
    /** @type {{column: number, height: number}[]} This is what each later move leaves. */
    this.changes = [];
  }

  /** @type {(weight: bigint) => number} */
  height(weight) {
    return Number(weight && (weight >> this.shift || 1n)) / this.top;
  }

  /** @type {(pile: number, weight: bigint) => void} */
  note(pile, weight) {
    this.changes.push({ column: this.columns.get(pile) ?? 0, height: this.height(weight) });
  }

  /** @type {(move: number) => number[]} */
  after(move) {
    const heights = [...this.start];
    for (let i = 0; i < move - this.from; i++) heights[this.changes[i].column] = this.changes[i].height;
    return heights;
  }
}

export class Timeline {
  /** @param {Game} game with its moves played */
  constructor(game) {
    const { start, factor, turns, startMeasure } = game;
    const stone = BigInt(factor) ** BigInt(game.pAfter(0));
    const weights = start.map((size) => size * stone);
    let closeInAt = startMeasure / FIRST_CLOSEUP_AT;
    let measure = startMeasure;

    this.whole = new View(0, weights, [...weights.keys()]);
    /** @type {View[]} Each has only the piles that were left when it began. */
    this.closeups = [];
    for (const { pile, number, measure: left } of turns) {
      weights[pile] -= measure - left;
      measure = left;
      this.whole.note(pile, weights[pile]);
      this.closeups.at(-1)?.note(pile, weights[pile]);
      if (measure > 0n && measure < closeInAt) {
        this.closeups.push(new View(number, weights, [...weights.keys()].filter((kept) => weights[kept] > 0n)));
        closeInAt = measure / NEXT_CLOSEUP_AT;
      }
    }
  }

  /** @type {(move: number) => View | undefined} There is none while what is left can be seen without one. */
  closeupAt(move) {
    return this.closeups.findLast(({ from }) => from <= move);
  }
}
