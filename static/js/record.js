// A game as the build sends it: its piles and its moves.
import { Game, twosIn } from './rules.js';

/**
 * @typedef {object} GameData
 * @property {string[]} [sizes] the piles, in decimal
 * @property {{first: string, count: number}} [run] in place of sizes, piles that count up by one
 * @property {number} factor
 * @property {string} [moves] each is "pile" for all of it, "pile:take", or "pile:m:e" to take m·2^e
 */

/** @type {(data: GameData) => bigint[]} */
function startOf({ sizes = [], run }) {
  if (!run) return sizes.map(BigInt);
  const first = BigInt(run.first);
  return Array.from({ length: run.count }, (_, i) => first + BigInt(i));
}

/**
 * Sets a game up and plays its moves. Positions are never shipped.
 * @type {(data: GameData) => Game}
 */
export function replay(data) {
  const played = new Game(startOf(data), data.factor);
  for (const move of data.moves?.split(' ') ?? []) {
    const [index, take, twos = '0'] = move.split(':');
    const pile = Number(index);
    played.play({ pile, take: take ? BigInt(take) << BigInt(twos) : played.size(pile) });
  }
  return played;
}

/**
 * Writes a game's moves as replay reads them. Doubling makes most amounts a short number times a power of two.
 * @type {(game: Game) => string | undefined}
 */
export const writeMoves = ({ turns }) => turns.map(({ pile, take, exploded }) => {
  if (exploded) return pile;
  const twos = twosIn(take);
  return `${pile}:${take >> BigInt(twos)}:${twos}`;
}).join(' ') || undefined;
