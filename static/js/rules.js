// The rules of Explosive Nim, exactly. The tests hold this file to the Go engine.

/** @typedef {{pile: number, take: bigint}} Move Piles count from 0. */
/**
 * @typedef {object} Turn
 * @property {number} number counted from 1; Alpha makes the odd ones
 * @property {number} pile
 * @property {bigint} take
 * @property {boolean} exploded
 * @property {number} p non-empty piles before the move
 * @property {bigint} measure M after the move
 */

/** A game in progress. It keeps each pile's weight, f^p × size, which no explosion changes. */
export class Game {
  /**
   * @param {bigint[]} start
   * @param {number} factor
   */
  constructor(start, factor) {
    this.start = start;
    this.factor = factor;
    this.p = start.filter((size) => size > 0n).length;
    this.stone = BigInt(factor) ** BigInt(this.p);
    this.weights = start.map((size) => size * this.stone);
    this.measure = this.weights.reduce((sum, weight) => sum + weight, 0n);
    this.startMeasure = this.measure;
    /** If the factor is a power of two, this is the nim-sum with its digits slid. */
    this.balance = nimSum(this.weights);
    /** @type {Turn[]} */
    this.turns = [];
  }

  /** @returns {boolean} */
  get over() {
    return this.p === 0;
  }

  /**
   * @param {bigint} weight
   * @returns {bigint} the number of stones that weigh so much
   */
  stones(weight) {
    const shift = Math.log2(this.factor);
    return Number.isInteger(shift) ? weight >> BigInt(shift * this.p) : weight / this.stone;
  }

  /** @returns {bigint[]} */
  piles() {
    return this.weights.map((weight) => this.stones(weight));
  }

  /**
   * @param {number} pile
   * @returns {bigint}
   */
  size(pile) {
    return this.stones(this.weights[pile] ?? 0n);
  }

  /**
   * @param {number} move 0 for the start
   * @returns {number} the non-empty piles after it
   */
  pAfter(move) {
    return this.turns[move]?.p ?? this.p;
  }

  /**
   * @param {number} move 0 for the start
   * @returns {bigint} the stones on the table after it
   */
  stonesAfter(move) {
    const measure = this.turns[move - 1]?.measure ?? this.startMeasure;
    return measure / BigInt(this.factor) ** BigInt(this.pAfter(move));
  }

  /**
   * @param {Move} move
   * @returns {Turn}
   */
  play({ pile, take }) {
    if (take < 1n || take > this.size(pile)) throw new RangeError('illegal move');
    this.add(pile, -take);
    const exploded = this.weights[pile] === 0n;
    const turn = { number: this.turns.length + 1, pile, take, exploded, p: this.p, measure: this.measure };
    if (exploded) {
      this.p--;
      this.stone /= BigInt(this.factor);
    }
    this.turns.push(turn);
    return turn;
  }

  /** Takes back the last move, if there is one. */
  undo() {
    const turn = this.turns.pop();
    if (!turn) return;
    if (turn.exploded) {
      this.p++;
      this.stone *= BigInt(this.factor);
    }
    this.add(turn.pile, turn.take);
  }

  /**
   * @param {number} pile
   * @param {bigint} stones
   */
  add(pile, stones) {
    const before = this.weights[pile];
    const shift = Math.log2(this.factor);
    const change = Number.isInteger(shift) ? stones << BigInt(shift * this.p) : stones * this.stone; // A shift is far quicker.
    this.weights[pile] += change;
    this.measure += change;
    this.balance ^= before ^ this.weights[pile];
  }

  /** @returns {Move} the whole of the first largest pile */
  largest() {
    const pile = this.weights.reduce((best, weight, i) => (weight > this.weights[best] ? i : best), 0);
    return { pile, take: this.size(pile) };
  }

  /** @returns {Move | null} what winningMove gives for the piles, found without sizing thousands of them */
  winning() {
    const { weights, balance, factor } = this;
    if (factor & (factor - 1)) return winningMove(this.piles(), factor);
    if (balance === 0n) return null;
    const top = 1n << BigInt(bitLength(balance) - 1);
    const pile = weights.findIndex((weight) => weight >= top && (weight & top) !== 0n);
    return { pile, take: this.stones(weights[pile] - (weights[pile] ^ balance)) };
  }

  /** @returns {Move} a winning move, or else one stone from the largest pile */
  perfect() {
    return this.winning() ?? { ...this.largest(), take: 1n };
  }
}

const SEARCH_STEPS = 200000;

/** @type {(piles: bigint[]) => bigint} */
export const nimSum = (piles) => piles.reduce((sum, size) => sum ^ size, 0n);

/** @type {(piles: bigint[], factor: number) => boolean} */
export const nimSumDecides = (piles, factor) => (factor & (factor - 1)) === 0 || piles.filter((size) => size > 0n).length <= 3;

/** @type {(piles: bigint[]) => Move | null} */
export function balancingMove(piles) {
  const sum = nimSum(piles);
  const pile = sum === 0n ? -1 : piles.findIndex((size) => (size ^ sum) < size);
  return pile < 0 ? null : { pile, take: piles[pile] - (piles[pile] ^ sum) };
}

/** @type {(piles: bigint[]) => Move[]} */
export function balancingMoves(piles) {
  const sum = nimSum(piles);
  return piles.flatMap((size, pile) => ((size ^ sum) < size ? [{ pile, take: size - (size ^ sum) }] : []));
}

/**
 * So many winning moves, by pile and then fewest stones. It throws a RangeError if the position is too large.
 * @type {(piles: bigint[], factor: number, most: number) => Move[]}
 */
function search(start, factor, most) {
  /** @type {Map<string, boolean>} */
  const known = new Map();
  let steps = 0;

  /** @type {(piles: bigint[]) => boolean} */
  function lost(piles) {
    if (nimSumDecides(piles, factor)) return nimSum(piles) === 0n;
    const key = [...piles].sort().join();
    if (!known.has(key)) known.set(key, find(piles, 1).length === 0);
    return known.get(key) === true;
  }

  /** @type {(piles: bigint[], wanted: number) => Move[]} */
  function find(piles, wanted) {
    const wins = [];
    for (const [pile, size] of piles.entries()) {
      for (let take = 1n; take <= size && wins.length < wanted; take++) {
        if (++steps > SEARCH_STEPS || piles.length > 40) throw new RangeError('too large to search');
        const growth = BigInt(take === size ? factor : 1);
        if (lost(piles.map((other, i) => (i === pile ? size - take : other * growth)))) wins.push({ pile, take });
      }
    }
    return wins;
  }
  return find(start, most);
}

/**
 * The first pile's smallest winning move. Where the nim-sum does not decide, this and winningMoves search.
 * @type {(piles: bigint[], factor: number) => Move | null}
 */
export const winningMove = (piles, factor) => (nimSumDecides(piles, factor) ? balancingMove(piles) : search(piles, factor, 1)[0] ?? null);

/** @type {(piles: bigint[], factor: number) => Move[]} */
export const winningMoves = (piles, factor) => (nimSumDecides(piles, factor) ? balancingMoves(piles) : search(piles, factor, Infinity));

/**
 * The number of moves in the longest game, which empties the smallest pile first.
 * @type {(piles: bigint[], factor: number) => bigint}
 */
export const longest = (piles, factor) =>
  piles.filter(Boolean).sort((a, b) => Number(a < b) - Number(a > b)).reduce((moves, size) => moves * BigInt(factor) + size, 0n);

/** @type {(x: bigint) => number} */
export function bitLength(x) {
  const hex = x.toString(16);
  return hex.length * 4 - (Math.clz32(parseInt(hex[0], 16)) - 28);
}

/** @type {(x: bigint) => number} How many times 2 divides a number that is not 0. */
export const twosIn = (x) => bitLength(x & -x) - 1;

/**
 * The logarithm of a number that may be far too large for floating point.
 * @type {(x: bigint) => number}
 */
export function log10(x) {
  const shift = Math.max(0, bitLength(x) - 60);
  return Math.log10(Number(x >> BigInt(shift))) + shift * Math.log10(2);
}
