// Marks moves on a drawn board: the one that the reader is aiming, and those that win.
import * as Board from '../draw/board.js';
import * as Words from '../words.js';
/** @import { Layout } from '../draw/arena.js' */
/** @import { Move } from '../rules.js' */

/** @typedef {{piles: bigint[], factor: number, layout: Layout}} View what a board shows */

const MOST_NOTCHES = 200;

/**
 * Adds a band to a tower or to the skyline, over the stones that a move would take.
 * @type {(board: Element, view: View, move: Move, className: string) => void}
 */
function band(board, { piles, layout }, { pile, take }, className) {
  const skyline = layout.form === 'skyline';
  const left = skyline ? `left:${(100 * (pile + 0.5)) / piles.length}%;` : '';
  const style = `${left}bottom:${Board.percent(piles[pile] - take, layout.top)}%;height:${Board.percent(take, layout.top)}%`;
  board.querySelectorAll('.ground')[skyline ? 0 : pile].insertAdjacentHTML('beforeend', `<i class="${className}" style="${style}"></i>`);
}

/**
 * Shows what a move would do, its explosion included. Null clears that.
 * @type {(board: Element, view: View, move: Move | null) => void}
 */
export function aim(board, view, move) {
  const { piles, factor, layout } = view;
  const explodes = move?.take === piles[move?.pile ?? 0] && factor > 1;
  board.querySelector('.slice')?.remove();
  board.querySelectorAll('.stand').forEach((stand, i) => {
    const take = i === move?.pile ? move.take : 0n;
    const grows = explodes && !take && piles[i] > 0n;
    stand.classList.toggle('grows', grows);
    for (const stone of stand.querySelectorAll('.pebble')) stone.classList.toggle('chosen', BigInt(stone.getAttribute('data-take') ?? 0) <= take);
    const label = /** @type {Element} */ (stand.querySelector('b'));
    if (!label.textContent) return;
    const next = grows ? piles[i] * BigInt(factor) : piles[i] - take;
    const changes = next !== piles[i] && piles.length * (2 * String(next).length + 2) <= 38;
    label.innerHTML = changes ? Words.table.becomes(piles[i], next) : Words.number(piles[i], '');
  });
  if (move && layout.form !== 'stones') band(board, view, move, 'slice');
}

/** @type {(board: Element, view: View, moves: Move[]) => void} */
export function wins(board, view, moves) {
  const every = Math.ceil(moves.length / MOST_NOTCHES); // more would only overlap
  for (const move of moves.filter((_, i) => i % every === 0)) {
    if (view.layout.form === 'stones') board.querySelector(`[data-pile="${move.pile}"] [data-take="${move.take}"]`)?.classList.add('wins');
    else band(board, view, move, 'notch');
  }
}

/** @type {(board: Element, view: View, pile: number) => void} */
export function pile(board, view, index) {
  if (view.layout.form === 'skyline') band(board, view, { pile: index, take: view.piles[index] }, 'notch');
  else board.querySelector(`[data-pile="${index}"]`)?.classList.add('hinted');
}
