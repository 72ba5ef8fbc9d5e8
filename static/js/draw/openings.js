// Draws every first move from a small lost position of ordinary Nim, and the reply that beats it.
import { Game } from '../rules.js';
import * as Words from '../words.js';
import * as Arena from './arena.js';
import * as Board from './board.js';
/** @import { Move } from '../rules.js' */

const words = Words.openings;

const STONE = 10; // This is the room for one stone, and the other lengths are in the same units.
const PILE = 14;

/** @type {(piles: bigint[]) => Move[]} */
export const all = (piles) => piles.flatMap((size, pile) => Array.from({ length: Number(size) }, (_, i) => ({ pile, take: BigInt(i + 1) })));

/** @type {(piles: bigint[]) => boolean} */
export function areTwins(piles) {
  const left = piles.filter(Boolean);
  return left.length === 2 && left[0] === left[1];
}

/**
 * A game after its last move, with outlines for what that took.
 * @type {(game: Game) => string}
 */
function sketch(game) {
  const turn = game.turns[game.turns.length - 1];
  const piles = game.piles().map((size, pile) => {
    const x = (pile + 0.5) * PILE;
    const stones = Array.from({ length: Number(size + (pile === turn.pile ? turn.take : 0n)) }, (_, level) =>
      `<circle${level < size ? '' : ' class="gone"'} cx="${x}" cy="${-(level + 0.5) * STONE - 1}" r="${0.42 * STONE}"/>`);
    return `${stones.join('')}<path d="M${x - STONE / 2} 0h${STONE}"/>`;
  });
  const height = Number(Board.largest(game.start)) * STONE + 2;
  return `<svg class="sketch by-${Words.side(turn.number)}" viewBox="0 ${-height} ${game.start.length * PILE} ${height + 1}" ` +
    `aria-hidden="true">${piles.join('')}</svg>`;
}

/** @type {(start: bigint[], move: Move) => Game} */
function opened(start, move) {
  const game = new Game(start, 1);
  game.play(move);
  return game;
}

/** @type {(game: Game) => string} */
export const arena = ({ start }) => Arena.draw(new Game(start, 1));

/**
 * A button for each opening.
 * @type {(game: Game) => string}
 */
export const buttons = ({ start }) =>
  all(start).map((move) => `<button type="button" aria-label="${words.name(move, false)}">${sketch(opened(start, move))}</button>`).join('');

/**
 * Each opening beside its reply.
 * @type {(game: Game) => string}
 */
export function answered({ start }) {
  const items = all(start).map((move) => {
    const game = opened(start, move);
    const first = sketch(game);
    const reply = game.play(game.perfect());
    return `<li><span class="unseen">${words.answer(move, reply)} </span>${first}<span aria-hidden="true">→</span>${sketch(game)}` +
      `<small>${words.leaves(game.piles().filter(Boolean))}</small></li>`;
  });
  return `<p class="scale">${words.key}</p><ol class="answered">${items.join('')}</ol>`;
}
