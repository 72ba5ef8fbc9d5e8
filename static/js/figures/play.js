// A game against a perfect opponent from any piles, which an address can name. It adds Fast-forward and a plot to a duel.
import * as Haste from '../haste.js';
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
import { Plot } from '../plot/plot.js';
import * as Rules from '../rules.js';
import * as Address from '../table/address.js';
import { Duel } from '../table/duel.js';
import { Setup } from '../table/setup.js';
import * as Words from '../words.js';
/** @import { Match, Seat } from '../match.js' */
/** @import { Move } from '../rules.js' */
/** @import { Start } from '../table/setup.js' */

const SLICE_MS = 60;

class Play extends Duel {
  chosen = false; // The reader or a link chose this start.
  rushing = false;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    super(figure);
    this.plot = this.part('plot') && new Plot(figure, () => this.match.game);
    this.setup = new Setup(figure, (start) => this.begin(start));
    Figures.onPress(figure, 'link', () => Address.copy(figure, this.started()));
    Figures.onPress(figure, 'rush', () => (this.rushing ? this.carryOn() : this.think(() => this.startRush())));
    this.part('wins').addEventListener('change', () => this.turn() === 'free' && this.carryOn());
  }

  turn() {
    return this.rushing ? 'rushing' : super.turn();
  }

  status() {
    return this.rushing ? Words.play.rushing(this.match.game.turns.length) : super.status();
  }

  draw(moved = false) {
    const { game } = this.match;
    super.draw(moved);
    this.part('status').setAttribute('aria-live', this.rushing ? 'off' : 'polite');
    Figures.enable(this.part('rush'), !game.over);
    this.part('rush').textContent = this.rushing ? Words.play.stop : Words.play.rush;
    if (this.plot) this.part('tally').innerHTML = Words.measureIs(game.measure);
    this.plot?.redraw();
    if (this.rushing) this.part('plan').innerHTML = this.status();
    else this.advise();
  }

  /** Shows what depends on knowing who is winning. */
  advise() {
    const { game, readerToMove } = this.match;
    const hopeful = (game.winning() !== null) === readerToMove;
    this.part('plan').textContent = game.over ? '' : Words.play.plan(hopeful);
    if (!this.part('wins').checked || !readerToMove) return;
    const wins = Rules.winningMoves(this.table.view.piles, this.factor);
    this.table.markWins(wins);
    this.table.say(`${this.status()} ${Words.play.marked(wins)}`);
  }

  giveUp() {
    this.rushing = false;
    this.part('rush').textContent = Words.play.rush;
    super.giveUp();
  }

  carryOn(moved = false) {
    this.rushing = false;
    super.carryOn(moved);
  }

  startRush() {
    const { match } = this;
    clearTimeout(this.timer);
    const next = Haste.moves(match.game);
    if (!match.readerToMove) match.game.play(next());
    if (!match.game.over) match.decide();
    this.rush(next, SLICE_MS);
  }

  /**
   * Plays both sides, in slices that keep the page awake. Thousands of piles are slow to draw, so then the slices are longer.
   * @type {(next: () => Move, sliceMs: number) => void}
   */
  rush(next, sliceMs) {
    const { game } = this.match;
    const stop = performance.now() + sliceMs;
    while (!game.over && performance.now() < stop) game.play(next());
    this.rushing = !game.over;
    const watched = Figures.inSight(this.part('rush'));
    const drawingFrom = performance.now();
    this.steadily(this.rushing ? this.part('rush') : document.activeElement, () => this.draw());
    const nextSliceMs = Math.max(SLICE_MS, 2 * (performance.now() - drawingFrom));
    if (this.rushing) this.timer = window.setTimeout(() => this.think(() => this.rush(next, nextSliceMs)));
    else if (watched) Figures.reveal(this.part('board'), this.part('status'));
  }

  swapSeats() {
    super.swapSeats();
    this.setup.fill(Piles.write(this.match.game.start), this.match.seat);
  }

  /** @param {Start} start */
  begin(start) {
    super.begin(start);
    this.chosen = true;
    Address.report(this.figure, start);
  }

  /** @param {Match} match */
  resume(match) {
    this.setup.clear();
    super.resume(match);
  }

  /** @type {(piles: string, seat: Seat) => void} */
  beginFromLink(piles, seat) {
    const wasUnderWay = this.match.decisions.length > 0 && !this.match.game.over;
    this.setup.fill(piles, seat);
    this.setup.start();
    const complaint = this.setup.message.textContent;
    if (complaint) this.table.say(`<b>${Words.setup.badLink(Words.escaped(complaint))}</b>`);
    else if (wasUnderWay) this.table.say(`${Words.setup.restarted} ${this.status()}`);
  }
}

Figures.each('play', (figure) => {
  const play = new Play(figure);
  play.carryOn();
  Address.follow(figure, () => (play.chosen ? play.started() : undefined), (piles, seat) => play.beginFromLink(piles, seat));
  return {
    state: () => ({ duel: play.save(), chosen: play.chosen, plot: play.plot?.save() }),
    draw(saved) {
      play.chosen = saved.chosen;
      play.restore(saved.duel);
      play.plot?.restore(saved.plot);
    },
  };
});
