// Chooses the moves of Fast-forward, for either side: a winning one, or else the whole of the largest pile.
// So a pile goes in every two moves.
//
// Where the nim-sum decides, explosions change none of those choices. So they are made in a game of ordinary Nim, whose numbers
// stay short, and only then scaled up. A tree over its piles finds each move without a look at them all.
import * as Rules from './rules.js';
/** @import { Game, Move } from './rules.js' */

/** The piles are the leaves, and each node holds the largest size beneath it, and every binary digit that is used there. */
class Tree {
  /** @param {bigint[]} sizes */
  constructor(sizes) {
    this.firstLeaf = 2 ** Math.ceil(Math.log2(sizes.length));
    this.largest = Array.from({ length: 2 * this.firstLeaf }, (_, node) => sizes[node - this.firstLeaf] ?? 0n);
    this.digits = [...this.largest];
    for (let node = this.firstLeaf - 1; node > 0; node--) this.join(node);
  }

  /** @param {number} node */
  join(node) {
    const [left, right] = [this.largest[2 * node], this.largest[2 * node + 1]];
    this.largest[node] = left > right ? left : right;
    this.digits[node] = this.digits[2 * node] | this.digits[2 * node + 1];
  }

  /** @param {number} pile */
  size(pile) {
    return this.largest[this.firstLeaf + pile];
  }

  /** @type {(pile: number, size: bigint) => void} */
  set(pile, size) {
    const leaf = this.firstLeaf + pile;
    this.largest[leaf] = size;
    this.digits[leaf] = size;
    for (let node = leaf >> 1; node > 0; node >>= 1) this.join(node);
  }

  /** @type {(isBeneath: (node: number) => boolean) => number} It finds the first pile of some sort, and there must be one. */
  first(isBeneath) {
    let node = 1;
    while (node < this.firstLeaf) node = isBeneath(2 * node) ? 2 * node : 2 * node + 1;
    return node - this.firstLeaf;
  }
}

/** @type {(game: Game) => () => Move} The caller must play each move before it asks for the next. */
export function moves(game) {
  const { factor } = game;
  if (factor & (factor - 1)) return () => game.winning() ?? game.largest();
  const piles = game.piles();
  let scale = BigInt(Rules.twosIn(piles.reduce((all, size) => all | size))); // One stone of the short game is 2^scale.
  const sizes = piles.map((size) => size >> scale);
  const tree = new Tree(sizes);
  let sum = Rules.nimSum(sizes);

  return () => {
    const leftmost = sum && 1n << BigInt(Rules.bitLength(sum) - 1);
    const pile = tree.first((node) => (sum ? (tree.digits[node] & leftmost) > 0n : tree.largest[node] === tree.largest[1]));
    const size = tree.size(pile);
    const left = sum && size ^ sum;
    const take = (size - left) << scale;
    tree.set(pile, left);
    sum ^= size ^ left;
    if (left === 0n) scale += BigInt(Math.log2(factor));
    return { pile, take };
  };
}
