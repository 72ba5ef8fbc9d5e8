// A game against a perfect opponent.
import * as Coach from '../coach.js';
import * as Columns from '../draw/columns.js';
import * as Haste from '../haste.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
import { Plot } from '../plot/plot.js';
import * as Rules from '../rules.js';
import * as Address from '../table/address.js';
import * as Motion from '../table/motion.js';
import { Setup } from '../table/setup.js';
import { Table } from '../table/table.js';
import * as Words from '../words.js';
/** @import { Review } from '../match.js' */
/** @import { Move } from '../rules.js' */
/** @import { Start } from '../table/setup.js' */

Figures.each('play', (figure) => {
  const SLICE_MS = 60;
  /** @type {(name: string) => HTMLInputElement} */
  const part = (name) => Figures.part(figure, name);

  const { start, factor } = Figures.game(figure);
  let match = new Match(start, factor, 'first');
  let chosen = false; // the reader or a link chose this start
  let timer = 0;
  let rushing = false;
  let hintsGiven = 0;
  /** @type {Review | undefined} */
  let review;

  const plot = part('plot') && new Plot(figure, () => match.game);
  const setup = new Setup(figure, begin);
  const table = new Table(figure, match.game, (move) => {
    match.decide();
    match.game.play(move);
    carryOn(true);
  });

  /** @returns {Start} */
  const started = () => ({ piles: match.game.start, seat: match.seat });
  const turn = () => (match.game.over ? 'over' : rushing ? 'rushing' : match.readerToMove ? 'free' : 'waiting');

  /** @returns {string} */
  function status() {
    const { turns, over } = match.game;
    const made = turns.at(-1);
    if (rushing) return Words.play.rushing(turns.length);
    const last = made ? Words.play.did(made, match.isReaders(made.number), factor) : '';
    if (over && review) return `<span class="unseen">${last}</span> ${Words.play.ending(review, turns.length, match.seat === 'first')}`;
    if (!match.readerToMove) return last || Words.play.opponentStarts;
    return `${last} ${made ? Words.play.yourMove : Words.play.invitation(table.view.layout)}`;
  }

  /** @type {(moved?: boolean) => void} */
  function draw(moved = false) {
    const { game, decisions } = match;
    table.show(game, turn(), moved);
    review = game.over ? match.review() : undefined;
    hintsGiven = 0;
    table.say(status());
    part('status').setAttribute('aria-live', rushing ? 'off' : 'polite');
    const won = review?.outcome === 'won';
    part('board').dataset.result = review ? Words.play.result(won) : '';
    part('hint').textContent = review && !won ? Words.play.offer(review, match.seat === 'first') : Words.hint.button(0);
    part('hint').classList.toggle('chief', game.over && !won);
    part('again').classList.toggle('chief', won);
    Figures.enable(part('hint'), turn() === 'free' || (game.over && !won));
    Figures.enable(part('undo'), decisions.length > 0);
    Figures.enable(part('rush'), !game.over);
    part('rush').textContent = rushing ? Words.play.stop : Words.play.rush;
    if (plot) part('tally').innerHTML = Words.measureIs(game.measure);
    plot?.redraw();
    showColumns(false, false);
    if (rushing) part('plan').innerHTML = status();
    else advise();
  }

  /** Shows what depends on knowing who is winning. */
  function advise() {
    const hopeful = (match.game.winning() !== null) === match.readerToMove;
    part('plan').textContent = match.game.over ? '' : Words.play.plan(hopeful);
    if (!part('wins').checked || !match.readerToMove) return;
    const wins = Rules.winningMoves(table.view.piles, factor);
    table.markWins(wins);
    table.say(`${status()} ${Words.play.marked(wins.length)}`);
  }

  /** @type {(wanted: boolean, advise: boolean) => void} */
  function showColumns(wanted, advise) {
    const columns = part('columns');
    columns.hidden = !wanted && !columns.hasAttribute('data-always');
    if (!columns.hidden) columns.innerHTML = Columns.draw(table.view, { advise });
  }

  /**
   * Runs a step that needs perfect play, which with some factors means a search that may give up.
   * @type {(step: () => void) => void}
   */
  function think(step) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rushing = false;
      part('rush').textContent = Words.play.rush;
      table.show(match.game, turn());
      table.say(Words.play.tooLarge(factor));
    }
  }

  /**
   * Draws the game, and lets the opponent answer if it is its turn.
   * @type {(moved?: boolean) => void}
   */
  function carryOn(moved = false) {
    clearTimeout(timer);
    rushing = false;
    think(() => draw(moved));
    if (match.game.over || match.readerToMove) return;
    timer = window.setTimeout(think, Motion.untilReply(match.game), () => {
      match.game.play(match.game.perfect());
      steadily(() => draw(true));
    });
  }

  /**
   * Plays both sides, in slices that keep the page awake. Thousands of piles are slow to draw, so then the slices are longer.
   * @type {(next: () => Move, sliceMs?: number) => void}
   */
  function rush(next, sliceMs = SLICE_MS) {
    const stop = performance.now() + sliceMs;
    while (!match.game.over && performance.now() < stop) match.game.play(next());
    rushing = !match.game.over;
    const watched = inSight(part('rush'));
    const drawingFrom = performance.now();
    steadily(draw);
    const nextSliceMs = Math.max(SLICE_MS, 2 * (performance.now() - drawingFrom));
    if (rushing) timer = window.setTimeout(think, 0, () => rush(next, nextSliceMs));
    else if (watched) Figures.reveal(part('board'), part('status'));
  }

  /** @type {(element: Element) => boolean} */
  function inSight(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /**
   * The binary table changes height, which must not move the control that the reader is using.
   * @type {(change: () => void) => void}
   */
  function steadily(change) {
    const used = rushing ? part('rush') : document.activeElement;
    if (used && figure.contains(used) && inSight(used)) Figures.holding(used, change);
    else change();
  }

  function hint() {
    const hints = Coach.hints(table.view.piles, factor, !('bare' in part('columns').dataset));
    hintsGiven = Math.min(hintsGiven + 1, hints.length);
    const { words, pile, move, columns = false } = hints[hintsGiven - 1];
    table.say(words);
    showColumns(columns, Boolean(move));
    if (pile !== undefined) table.markPile(pile);
    if (move) table.hand.aim(move, true);
    part('hint').textContent = Words.hint.button(hintsGiven < hints.length ? hintsGiven : 0);
  }

  /** @type {(review: Review) => void} */
  function acceptOffer(review) {
    if (review.outcome === 'slipped') {
      match.rewind(review.move - 1);
      carryOn();
      return;
    }
    const other = match.seat === 'first' ? 'second' : 'first';
    setup.fill(Piles.write(match.game.start), other);
    begin({ ...started(), seat: other });
  }

  /** @type {(start: Start) => void} */
  function begin(start) {
    resume(new Match(start.piles, factor, start.seat));
    chosen = true;
    Address.report(figure, start);
  }

  /** @type {(other: Match) => void} */
  function resume(other) {
    match = other;
    // The author's caption speaks of the figure's own start, and may be false of any other.
    Figures.recaption(figure, (String(match.game.start) !== String(start) || match.seat !== 'first') && Words.play.otherStart);
    setup.clear();
    part('copied').textContent = '';
    carryOn();
  }

  Figures.onPress(figure, 'hint', () => (review ? acceptOffer(review) : think(hint)));
  Figures.onPress(figure, 'again', () => begin(started()));
  Figures.onPress(figure, 'link', () => Address.copy(figure, started()));
  Figures.onPress(figure, 'undo', () => {
    match.rewind();
    carryOn();
  });
  Figures.onPress(figure, 'rush', () => {
    if (rushing) return carryOn();
    clearTimeout(timer);
    return think(() => {
      const next = Haste.moves(match.game);
      if (!match.readerToMove) match.game.play(next());
      if (!match.game.over) match.decide();
      rush(next);
    });
  });
  part('wins').addEventListener('change', () => match.readerToMove && !rushing && carryOn());

  carryOn();
  Address.follow(figure, () => (chosen ? started() : undefined), (piles, seat) => {
    setup.fill(piles, seat);
    setup.start();
    const complaint = setup.message.textContent;
    if (complaint) table.say(`<b>${Words.setup.badLink(Words.escaped(complaint))}</b>`);
  });
  return {
    state: () => ({ match: match.save(), chosen, hintsGiven, aim: table.hand.save(), plot: plot?.save() }),
    draw(saved) {
      chosen = saved.chosen;
      resume(Match.restore(saved.match, factor));
      for (let i = 0; i < saved.hintsGiven; i++) think(hint);
      table.hand.restore(saved.aim);
      plot?.restore(saved.plot);
    },
  };
});
