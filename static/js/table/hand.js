// The reader's hand: aiming a move on the board by pointer, touch or keyboard, and making it.
import * as Figures from '../page/figures.js';
import * as Words from '../words.js';
import * as Marks from './marks.js';
import * as Motion from './motion.js';
/** @import { Move } from '../rules.js' */
/** @import { View } from './marks.js' */

/** @typedef {[pile: number, take: string] | null} SavedAim */

export class Hand {
  /**
   * @param {HTMLElement} figure
   * @param {() => View | null} view the board, when it is the reader's turn
   * @param {(move: Move) => void} onMove
   */
  constructor(figure, view, onMove) {
    this.figure = figure;
    this.board = Figures.part(figure, 'board');
    this.view = view;
    this.onMove = onMove;
    /** @type {Move | null} */
    this.move = null;
    this.held = false; // the aim stays when the pointer leaves, and waits for its button
    this.pressed = false;

    this.board.tabIndex = 0;
    this.board.addEventListener('pointerdown', (event) => {
      // In an explosion, one stone that the reader sees may be two. So a press only hurries it to its end.
      const early = Motion.splitting(this.board);
      if (early) Motion.finish(this.board);
      this.pressed = event.button === 0 && event.isPrimary && !early && Boolean(this.view());
      if (this.pressed) this.aim(this.under(event));
    });
    this.board.addEventListener('pointermove', (event) => {
      if (this.pressed || (event.pointerType === 'mouse' && !this.held)) this.aim(this.under(event));
    });
    // Otherwise Chrome takes a quick cut for a fling, and spends the next tap on stopping it.
    this.board.addEventListener('touchmove', (event) => {
      if (this.cuts() && event.cancelable) event.preventDefault();
    }, { passive: false });
    this.board.addEventListener('pointerup', (event) => this.release(event));
    for (const name of ['pointerleave', 'pointercancel', 'blur']) {
      this.board.addEventListener(name, () => {
        if (name !== 'blur') this.pressed = false;
        if (!this.held && !this.pressed) this.aim(null);
      });
    }
    this.board.addEventListener('keydown', (event) => this.press(event));
    Figures.onPress(figure, 'fewer', () => this.nudge(-1n, true));
    Figures.onPress(figure, 'more', () => this.nudge(1n, true));
    Figures.onPress(figure, 'confirm', () => {
      this.board.focus({ preventScroll: true }); // the button is about to go
      this.commit();
    });
  }

  /**
   * @param {Move | null} move
   * @param {boolean} [held]
   */
  aim(move, held = false) {
    const view = this.view();
    if (move?.pile === this.move?.pile && move?.take === this.move?.take && held === this.held) return;
    [this.move, this.held] = [view && move, held && Boolean(view && move)];
    if (view) Marks.aim(this.board, view, move);
    const size = view && move ? view.piles[move.pile] : 0n;
    const explodes = Boolean(view && view.factor > 1 && view.piles.filter(Boolean).length > 1);
    Figures.part(this.figure, 'aim').innerHTML = this.move ? Words.table.aim(this.move, size, explodes) : '';
    Figures.part(this.figure, 'exact').innerHTML = this.move ? Words.table.exactly(this.move, size) : '';
    Figures.part(this.figure, 'pending').hidden = !this.held;
  }

  /** @returns {SavedAim} a move that waits for its button */
  save() {
    return this.held && this.move ? [this.move.pile, String(this.move.take)] : null;
  }

  /** @param {SavedAim} saved */
  restore(saved) {
    this.aim(saved && { pile: saved[0], take: BigInt(saved[1]) }, true);
  }

  /** Whether the piles are towers to cut, and not stones to pick. */
  cuts() {
    return (this.view()?.layout.form ?? 'stones') !== 'stones';
  }

  commit() {
    const { move } = this;
    this.aim(null);
    if (move && this.view()) this.onMove(move);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.pressed) return;
    this.pressed = false;
    // A finger lifting off a tower shifts the cut, and a tap on a wide pile may take more than was meant. So there the reader confirms it.
    const unsure = this.cuts() || (this.view()?.layout.across ?? 1) > 1;
    if (event.pointerType !== 'mouse' && unsure) this.aim(this.move, true);
    else this.commit();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Move | null} all of a pile that is above the pointer
   */
  under({ clientX, clientY }) {
    const view = this.view();
    const grounds = [...this.board.querySelectorAll('.ground')];
    if (!view || Motion.splitting(this.board)) return null;
    const { piles, layout } = view;
    const [first, last] = [grounds[0], grounds[grounds.length - 1]].map((ground) => (ground.closest('.stand') ?? ground).getBoundingClientRect());
    const pile = Math.floor(((clientX - first.left) / (last.right - first.left)) * piles.length);
    if (!piles[pile]) return null;
    if (layout.form === 'stones') return Hand.stoneNear(grounds[pile], pile, clientX, clientY);
    const { top, bottom, height } = grounds[0].getBoundingClientRect();
    if (clientY < top - 20) return null;
    const leave = (layout.top * BigInt(Math.max(0, Math.round((1000 * (bottom - 3 - clientY)) / (height - 3))))) / 1000n;
    return { pile, take: leave < piles[pile] ? piles[pile] - leave : 1n };
  }

  /** @type {(ground: Element, pile: number, x: number, y: number) => Move | null} */
  static stoneNear(ground, pile, x, y) {
    const stones = [...ground.querySelectorAll('i')].map((stone) => {
      const { left, top, width, height } = stone.getBoundingClientRect();
      const [across, down] = [left + width / 2 - x, top + height / 2 - y];
      return { take: BigInt(stone.dataset.take ?? 0), away: Math.hypot(across, down) / width };
    });
    const nearest = stones.reduce((best, stone) => (stone.away < best.away ? stone : best));
    return nearest.away < 1 ? { pile, take: nearest.take } : null;
  }

  /**
   * @param {bigint} by
   * @param {boolean} held
   */
  nudge(by, held) {
    const piles = this.view()?.piles ?? [];
    const { pile, take } = this.move ?? { pile: piles.findIndex(Boolean), take: 1n - by };
    const wanted = take + by < 1n ? 1n : take + by;
    this.aim({ pile, take: wanted > piles[pile] ? piles[pile] : wanted }, held);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const view = this.view();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const piles = view?.piles ?? [];
    const full = piles.flatMap((size, i) => (size ? [i] : []));
    const at = full.indexOf(this.move?.pile ?? -1);
    const size = piles[full[Math.max(at, 0)]] ?? 0n;
    /** @type {(step: number) => () => void} */
    const sideways = (step) => () => this.aim({ pile: full[Math.max(0, Math.min(at + step, full.length - 1))], take: 1n });
    /** @type {(by: bigint) => () => void} */
    const deeper = (by) => () => this.nudge(by, false);
    const action = {
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
      ArrowDown: deeper(1n),
      ArrowUp: deeper(-1n),
      PageDown: deeper(size / 10n + 1n),
      PageUp: deeper(-size / 10n - 1n),
      Home: () => this.aim({ pile: full[Math.max(at, 0)], take: 1n }),
      End: () => this.aim({ pile: full[Math.max(at, 0)], take: size }),
      Enter: () => this.commit(),
      ' ': () => this.commit(),
      Escape: () => this.aim(null),
    }[event.key];
    if (!action) return;
    event.preventDefault(); // out of turn too, or the key would scroll the board away
    if (view) action();
  }
}
