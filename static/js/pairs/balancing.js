// The reader balances a position of ordinary Nim, and then tries to keep it balanced while an opponent mends each move.
import * as Balance from '../draw/balance.js';
import * as Pairing from '../draw/pairing.js';
import * as Figures from '../page/figures.js';
import { DOUBLE_TAP_MS } from '../page/taps.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import { Attempt } from './attempt.js';
import * as Motion from './motion.js';
/** @import { Live } from '../page/keep.js' */

/** @typedef {{pile: number, take: string, byReader: boolean} | null} Mend This move made the balance that the reader now faces. */

const words = Words.balancing;
const OPPONENT_SHOWS_MS = 600; // The opponent's stones stand in its colour this long, before they go.

/** @type {(figure: HTMLElement) => Live<{attempt: ReturnType<Attempt['save']>, mend: Mend}>} */
export function start(figure) {
  const game = Figures.game(figure);
  const picture = Figures.part(figure, 'bundles');
  const rows = [...picture.querySelectorAll('.pile-row')];
  const onward = Figures.part(figure, 'onward');
  let attempt = new Attempt(game.start);
  /** @type {Mend} */
  let mend = null;
  let balancedAt = -Infinity;

  const isKeeping = () => Rules.nimSum(attempt.from) === 0n;

  /** @returns {string | false} */
  function sentence() {
    const { from, piles, pile, restored } = attempt;
    if (pile >= 0) return `${restored < 0 ? words.took(from[pile] - piles[pile], pile) : words.restored(restored)} ${Pairing.verdict(piles)}`;
    if (!mend) return false;
    const move = { pile: mend.pile, take: BigInt(mend.take) };
    if (!piles.some(Boolean)) return mend.byReader ? words.won : words.lost;
    return mend.byReader ? words.balanced(move) : words.mended(move);
  }

  // The buttons stay as they are, and so keep the focus.
  function draw() {
    const { from, piles, pile } = attempt;
    const drawn = document.createElement('div');
    drawn.innerHTML = Balance.draw(game, {}, piles);
    const fresh = drawn.querySelectorAll('[data-live]');
    picture.querySelectorAll('[data-live]').forEach((old, i) => (old.innerHTML = fresh[i].innerHTML));
    Figures.say(figure, 'sentence', sentence());
    rows.forEach((row, i) => {
      row.classList.toggle('by-alpha', i === pile);
      row.classList.toggle('by-beta', pile < 0 && i === mend?.pile && !mend.byReader);
      Figures.enable(Figures.part(figure, `take-${i}`), piles[i] > 0n);
      Figures.enable(Figures.part(figure, `back-${i}`), piles[i] < from[i]);
    });
    onward.textContent = isKeeping() ? words.endMove : words.showMe;
    onward.classList.toggle('chief', isKeeping() && pile >= 0);
    Figures.enable(onward, !isKeeping() || pile >= 0);
    Figures.enable(Figures.part(figure, 'again'), Boolean(mend) || pile >= 0);
  }

  /**
   * Makes the move that balances some piles, and hands the result to the reader.
   * @type {(piles: bigint[], move: Rules.Move, byReader: boolean) => void}
   */
  function balance(piles, { pile, take }, byReader) {
    attempt = new Attempt(piles.map((size, i) => (i === pile ? size - take : size)));
    mend = { pile, take: String(take), byReader };
  }

  /** @type {(pile: number, change: bigint) => void} */
  function nudge(pile, change) {
    // A run of quick taps stops at the balance, and does not go on to spoil it.
    if (performance.now() - balancedAt < DOUBLE_TAP_MS) return;
    const { from } = attempt;
    attempt.leave(pile, attempt.piles[pile] + change);
    const isBalanced = attempt.pile >= 0 && Rules.nimSum(attempt.piles) === 0n;
    if (isBalanced) {
      balance(from, { pile, take: from[pile] - attempt.piles[pile] }, true);
      balancedAt = performance.now();
    }
    Motion.regroup(picture, draw, { side: 'alpha', source: (row) => Figures.part(figure, `back-${row}`) });
  }

  rows.forEach((row, i) => {
    Figures.onPress(figure, `take-${i}`, () => nudge(i, -1n));
    Figures.onPress(figure, `back-${i}`, () => nudge(i, 1n));
    row.querySelector('.places')?.addEventListener('click', () => attempt.piles[i] > 0n && nudge(i, -1n));
  });
  Figures.onPress(figure, 'onward', () => {
    const byReader = !isKeeping();
    const piles = byReader ? attempt.from : attempt.piles;
    balance(piles, /** @type {Rules.Move} */ (Rules.balancingMove(piles)), byReader);
    Motion.regroup(picture, draw, { side: byReader ? 'alpha' : 'beta', wait: OPPONENT_SHOWS_MS });
  });
  Figures.onPress(figure, 'again', () => {
    attempt = new Attempt(game.start);
    mend = null;
    draw();
  });
  draw();
  return {
    state: () => ({ attempt: attempt.save(), mend }),
    draw(saved) {
      attempt = Attempt.restore(saved.attempt);
      mend = saved.mend;
      draw();
    },
  };
}
