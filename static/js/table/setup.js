// The form for a game's piles and who starts.
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
/** @import { Seat } from '../match.js' */

/** @typedef {{piles: bigint[], seat: Seat}} Start */

export class Setup {
  /**
   * @param {HTMLElement} figure
   * @param {(start: Start) => void} onStart
   */
  constructor(figure, onStart) {
    this.onStart = onStart;
    this.field = Figures.part(figure, 'piles');
    this.first = Figures.part(figure, 'first'); // a game without an opponent has none
    this.message = Figures.part(figure, 'setup-message');

    const submit = () => {
      this.start();
      if (this.message.textContent) return Figures.reveal(this.field, this.message);
      Figures.part(figure, 'board').focus({ preventScroll: true });
      return Figures.reveal(Figures.part(figure, 'status'), Figures.part(figure, 'board'), figure.querySelector('.aiming') ?? figure);
    };
    Figures.part(figure, 'setup').addEventListener('submit', (event) => {
      event.preventDefault();
      submit();
    });
    for (const offer of figure.querySelectorAll('[data-piles]')) {
      offer.addEventListener('click', () => {
        this.field.value = offer.getAttribute('data-piles') ?? '';
        submit();
      });
    }
  }

  /**
   * @param {string} piles
   * @param {Seat} seat
   */
  fill(piles, seat) {
    this.field.value = piles;
    if (this.first) this.first.value = seat === 'second' ? 'opponent' : 'you';
  }

  /** Starts the game that the form shows. If that is not a position, it opens the form and says why. */
  start() {
    /** @type {Record<string, Seat>} */
    const seats = { you: 'first', opponent: 'second' };
    Figures.attempt(this.field, this.message, () => this.onStart({ piles: Piles.parse(this.field.value), seat: seats[this.first?.value] ?? 'both' }));
    if (this.message.textContent) this.field.closest('details')?.setAttribute('open', '');
  }

  /** Takes down a complaint about what was typed. */
  clear() {
    Figures.attempt(this.field, this.message, () => undefined);
  }
}
