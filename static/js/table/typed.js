// A move typed into two boxes, for huge piles and for screen readers. Nothing else ever writes in them.
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
import * as Words from '../words.js';
/** @import { Move } from '../rules.js' */
/** @import { View } from './marks.js' */
/** @import { Turn } from './table.js' */

/**
 * @param {HTMLElement} figure
 * @param {() => View} view the board
 * @param {() => Turn} turn
 * @param {(move: Move) => void} onMove
 * @returns {() => void} to call when the piles have changed
 */
export function attach(figure, view, turn, onMove) {
  const [pileBox, amountBox] = [Figures.part(figure, 'pile'), Figures.part(figure, 'amount')];
  const message = Figures.part(figure, 'move-message');
  const echo = Figures.part(figure, 'echo');

  /** @type {(all: boolean) => Move} It throws a RangeError for the reader if the move is not legal. */
  function read(all) {
    const { piles } = view();
    const pile = pileBox.valueAsNumber - 1;
    const size = piles[pile];
    const now = turn();
    if (now !== 'free') throw new RangeError(Words.refusal.turn[now]);
    if (size === undefined) throw new RangeError(Words.refusal.noSuchPile(piles.length));
    if (size === 0n) throw new RangeError(Words.refusal.emptyPile(pile));
    const typed = amountBox.value.trim();
    const take = all || typed.toLowerCase() === Words.table.all ? size : Piles.amount(typed || '0');
    if (take < 1n || take > size) throw new RangeError(Words.refusal.badAmount(pile, size));
    return { pile, take };
  }

  function refresh() {
    const size = view().piles[pileBox.valueAsNumber - 1];
    message.textContent = '';
    for (const box of [pileBox, amountBox]) box.removeAttribute('aria-invalid');
    Figures.part(figure, 'holds').innerHTML = size === undefined ? '' : Words.table.holds(pileBox.valueAsNumber - 1, size);
  }

  /** @type {(all: boolean) => void} */
  function submit(all) {
    refresh();
    const box = view().piles[pileBox.valueAsNumber - 1] ? amountBox : pileBox;
    Figures.holding(box, () => Figures.attempt(box, message, () => onMove(read(all))));
    echo.hidden = Boolean(message.textContent);
    Figures.reveal(echo.hidden ? message : echo);
  }

  Figures.part(figure, 'move').addEventListener('submit', (event) => {
    event.preventDefault();
    submit(false);
  });
  Figures.onPress(figure, 'all', () => submit(true));
  pileBox.addEventListener('input', refresh);
  return refresh;
}
