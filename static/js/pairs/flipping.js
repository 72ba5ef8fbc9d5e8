// The reader turns bundles into digits, and flips those of one pile until no column is lit.
import * as Balance from '../draw/balance.js';
import * as Board from '../draw/board.js';
import * as Pairing from '../draw/pairing.js';
import * as Figures from '../page/figures.js';
import * as Rules from '../rules.js';
import * as Motion from '../table/motion.js';
import * as Words from '../words.js';
import { Attempt } from './attempt.js';
/** @import { Live } from '../page/keep.js' */

/** @typedef {[pile: number, place: number] | null} Refused This flip would have made its pile larger. */

const words = Words.flips;

/** @type {(figure: HTMLElement) => Live<{attempt: ReturnType<Attempt['save']>, refused: Refused, look: string}>} */
export function start(figure) {
  const game = Figures.game(figure);
  const picture = Figures.part(figure, 'flips');
  const again = Figures.part(figure, 'again');
  const looks = [...figure.querySelectorAll('button[data-look]')];
  let attempt = new Attempt(game.start);
  /** @type {Refused} */
  let refused = null;
  let look = 'digits';

  /** @type {(pile: number, place: number) => bigint} */
  const flipped = (pile, place) => attempt.piles[pile] ^ (1n << BigInt(place));
  const isSolved = () => attempt.pile >= 0 && Rules.nimSum(attempt.piles) === 0n;

  /** @returns {string | false} */
  function sentence() {
    const { from, piles, pile, restored } = attempt;
    if (refused) {
      const [row, place] = refused;
      const canPay = from[row] >> BigInt(place + 1) > 0n;
      return words.refused(from[row], flipped(row, place), canPay);
    }
    if (isSolved()) return words.solved(from[pile], piles[pile]);
    if (pile >= 0) return `${restored < 0 ? words.shrank(from[pile], piles[pile]) : Words.balancing.restored(restored)} ${words.lit(Rules.nimSum(piles))}`;
    return String(from) !== String(game.start) && `${Pairing.verdict(piles)} ${words.invitation}`;
  }

  function showLook(shown = look) {
    picture.dataset.look = shown;
    for (const button of looks) button.setAttribute('aria-pressed', String(button.getAttribute('data-look') === shown));
  }

  function draw() {
    const { pile, piles } = attempt;
    picture.innerHTML = Balance.draw(game, { look: 'both', flips: true, mark: (row) => (row === pile ? 'by-alpha' : '') }, piles);
    Figures.say(figure, 'sentence', sentence());
    again.textContent = isSolved() ? words.another : words.again;
    again.classList.toggle('chief', isSolved());
    Figures.enable(again, Boolean(refused) || String(piles) !== String(game.start));
    showLook();
  }

  /**
   * Other piles for the same columns. They are unbalanced, and only the right row can be flipped to mend that.
   * @returns {bigint[]}
   */
  function deal() {
    const most = 2 ** Math.max(Rules.bitLength(Board.largest(game.start)), 2) - 1;
    for (;;) {
      const piles = game.start.map(() => BigInt(1 + Math.floor(Math.random() * most)));
      if (Rules.nimSum(piles) !== 0n && String(piles) !== String(attempt.from)) return piles;
    }
  }

  picture.addEventListener('click', ({ target }) => {
    const name = /** @type {Element} */ (target).closest('[data-flip]')?.getAttribute('data-flip');
    if (!name) return;
    const [pile, place] = name.split(' ').map(Number);
    refused = flipped(pile, place) > attempt.from[pile] ? [pile, place] : null;
    if (!refused) attempt.leave(pile, flipped(pile, place));
    draw();
    const digit = /** @type {HTMLElement} */ (picture.querySelector(`[data-flip="${name}"]`));
    digit.focus({ preventScroll: true });
    if (Motion.calm.matches) return;
    const frames = refused ? { translate: ['0', '-6px', '6px', '-4px', '4px', '0'] } : { transform: ['rotateY(90deg)', 'none'] };
    digit.animate(frames, { duration: 320, easing: 'ease-out' });
  });
  for (const button of looks) {
    button.addEventListener('click', () => {
      look = button.getAttribute('data-look') ?? look;
      showLook();
    });
  }
  Figures.onPress(figure, 'again', () => {
    attempt = new Attempt(isSolved() ? deal() : game.start);
    refused = null;
    draw();
  });

  draw();
  // The board arrives as the bundles that the reader knows, and they turn into digits once it is in full view.
  if (!Motion.calm.matches) showLook('bundles');
  Figures.whenSeen(picture, () => setTimeout(() => showLook(), 600));
  return {
    state: () => ({ attempt: attempt.save(), refused, look }),
    draw(saved) {
      attempt = Attempt.restore(saved.attempt);
      ({ refused, look } = saved);
      draw();
    },
  };
}
