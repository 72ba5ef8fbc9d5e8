// A move typed into two boxes, for huge piles and for screen readers. Nothing else ever writes in them.
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
import * as Words from '../words.js';
/** @import { Move } from '../rules.js' */
/** @import { View } from './marks.js' */

/**
 * @param {HTMLElement} figure
 * @param {() => View} view the board
 * @param {() => boolean} free whether it is the reader's turn
 * @param {(move: Move) => void} onMove
 * @returns {() => void} to call when the piles have changed
 */
export function attach(figure, view, free, onMove) {
  const [pileBox, amountBox] = [Figures.part(figure, 'pile'), Figures.part(figure, 'amount')];
  const message = Figures.part(figure, 'move-message');

  /** @type {(all: boolean) => Move} It throws a RangeError for the reader if the move is not legal. */
  function read(all) {
    const { piles } = view();
    const pile = pileBox.valueAsNumber - 1;
    const size = piles[pile];
    if (!free()) throw new RangeError(Words.refusal.notYourTurn());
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
    Figures.attempt(view().piles[pileBox.valueAsNumber - 1] ? amountBox : pileBox, message, () => onMove(read(all)));
  }

  Figures.part(figure, 'move').addEventListener('submit', (event) => {
    event.preventDefault();
    submit(false);
  });
  Figures.onPress(figure, 'all', () => submit(true));
  pileBox.addEventListener('input', refresh);
  return refresh;
}
