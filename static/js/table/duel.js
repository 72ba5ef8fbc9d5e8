// A game against a perfect opponent, with its hints, its Undo and its second chances.
import * as Coach from '../coach.js';
import * as Columns from '../draw/columns.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import * as Words from '../words.js';
import * as Motion from './motion.js';
import { Table } from './table.js';
/** @import { Review, SavedMatch } from '../match.js' */
/** @import { SavedAim } from './hand.js' */
/** @import { Start } from './setup.js' */
/** @import { Turn } from './table.js' */

/** @typedef {{match: SavedMatch, hintsGiven: number, aim: SavedAim}} SavedDuel */

export class Duel {
  timer = 0;
  hintsGiven = 0;
  /** @type {Review | undefined} */
  review;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    const { start, factor } = Figures.game(figure);
    this.figure = figure;
    this.ownStart = start;
    this.factor = factor;
    this.match = new Match(start, factor, 'first');
    this.table = new Table(figure, this.match.game, (move) => {
      this.match.decide();
      this.match.game.play(move);
      this.carryOn(true);
    });
    Figures.onPress(figure, 'hint', () => (this.review ? this.acceptOffer(this.review) : this.think(() => this.hint())));
    Figures.onPress(figure, 'again', () => this.begin(this.started()));
    Figures.onPress(figure, 'undo', () => {
      this.match.rewind();
      this.carryOn();
    });
  }

  /** @type {(name: string) => HTMLInputElement} */
  part(name) {
    return Figures.part(this.figure, name);
  }

  /** @returns {Start} */
  started() {
    return { piles: this.match.game.start, seat: this.match.seat };
  }

  /** @returns {Turn} */
  turn() {
    if (this.match.game.over) return 'over';
    return this.match.readerToMove ? 'free' : 'waiting';
  }

  /** @returns {string} */
  status() {
    const { match, review } = this;
    const { turns } = match.game;
    const made = turns.at(-1);
    const last = made ? Words.play.did(made, match.isReaders(made.number), this.factor) : '';
    if (review) return `<span class="unseen">${last}</span> ${Words.play.ending(review, turns.length, match.seat === 'first')}`;
    if (!match.readerToMove) return last || Words.play.opponentStarts;
    return `${last} ${made ? Words.play.yourMove : Words.play.invitation(this.table.view.layout)}`;
  }

  /** @param {boolean} [moved] The last move has only just been made. */
  draw(moved = false) {
    const { game, decisions, seat } = this.match;
    this.table.show(game, this.turn(), moved);
    const review = (this.review = game.over ? this.match.review() : undefined);
    const won = review?.outcome === 'won';
    const hint = this.part('hint');
    this.hintsGiven = 0;
    this.table.say(this.status());
    this.table.board.dataset.result = review ? Words.play.result(won) : '';
    this.figure.classList.toggle('is-begun', game.turns.length > 0);
    this.figure.classList.toggle('is-won', won);
    if (won && moved) Motion.celebrate(this.table.board);
    hint.textContent = review && !won ? Words.play.offer(review, seat === 'first') : Words.hint.button(0);
    hint.classList.toggle('chief', game.over && !won);
    Figures.enable(hint, this.turn() === 'free' || (game.over && !won));
    Figures.enable(this.part('undo'), decisions.length > 0);
    this.showColumns(false, false);
  }

  /** @type {(wanted: boolean, advise: boolean) => void} */
  showColumns(wanted, advise) {
    const columns = this.part('columns');
    columns.hidden = !wanted && !columns.hasAttribute('data-always');
    if (!columns.hidden) columns.innerHTML = Columns.draw(this.table.view, { advise });
  }

  /**
   * Runs a step that needs perfect play, which with some factors means a search that may give up.
   * @param {() => void} step
   */
  think(step) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.giveUp();
    }
  }

  giveUp() {
    this.table.show(this.match.game, this.turn());
    this.table.say(Words.play.tooLarge(this.factor));
  }

  /**
   * Draws the game, and lets the opponent answer if it is its turn.
   * @param {boolean} [moved]
   */
  carryOn(moved = false) {
    const { game } = this.match;
    clearTimeout(this.timer);
    this.think(() => this.draw(moved));
    if (game.over || this.match.readerToMove) return;
    this.timer = window.setTimeout(() => this.think(() => {
      game.play(game.perfect());
      this.steadily(document.activeElement, () => this.draw(true));
    }), Motion.untilReply(game));
  }

  /**
   * The binary table changes height, which must not move the control that the reader is using.
   * @type {(used: Element | null, change: () => void) => void}
   */
  steadily(used, change) {
    if (used && this.figure.contains(used) && Figures.inSight(used)) Figures.holding(used, change);
    else change();
  }

  hint() {
    const { table } = this;
    const hints = Coach.hints(table.view.piles, this.factor, !('bare' in this.part('columns').dataset));
    this.hintsGiven = Math.min(this.hintsGiven + 1, hints.length);
    const { words, pile, move, columns = false } = hints[this.hintsGiven - 1];
    table.say(words);
    this.showColumns(columns, Boolean(move));
    if (pile !== undefined) table.markPile(pile);
    if (move) table.hand.aim(move, true);
    this.part('hint').textContent = Words.hint.button(this.hintsGiven < hints.length ? this.hintsGiven : 0);
  }

  /** @param {Review} review */
  acceptOffer(review) {
    if (review.outcome !== 'slipped') return this.swapSeats();
    this.match.rewind(review.move - 1);
    return this.carryOn();
  }

  swapSeats() {
    this.begin({ ...this.started(), seat: this.match.seat === 'first' ? 'second' : 'first' });
  }

  /** @param {Start} start */
  begin({ piles, seat }) {
    this.resume(new Match(piles, this.factor, seat));
  }

  /** @param {Match} match */
  resume(match) {
    this.match = match;
    // The author's caption speaks of the figure's own start, and may be false of any other.
    const isOwn = String(match.game.start) === String(this.ownStart) && match.seat === 'first';
    Figures.recaption(this.figure, !isOwn && Words.play.otherStart);
    this.part('copied').textContent = '';
    this.carryOn();
  }

  /** @returns {SavedDuel} */
  save() {
    return { match: this.match.save(), hintsGiven: this.hintsGiven, aim: this.table.hand.save() };
  }

  /** @param {SavedDuel} saved */
  restore({ match, hintsGiven, aim }) {
    this.resume(Match.restore(match, this.factor));
    for (let i = 0; i < hintsGiven; i++) this.think(() => this.hint());
    this.table.hand.restore(aim);
  }
}
