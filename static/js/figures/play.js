// A game against a perfect opponent.
import * as Coach from '../coach.js';
import * as Columns from '../draw/columns.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import { Keep } from '../page/keep.js';
import { Plot } from '../plot/plot.js';
import * as Rules from '../rules.js';
import * as Motion from '../table/motion.js';
import { Setup } from '../table/setup.js';
import { Table } from '../table/table.js';
import * as Words from '../words.js';
/** @import { Review, SavedMatch } from '../match.js' */
/** @import { Start } from '../table/setup.js' */

Figures.each('play', (figure) => {
  const PAUSE_MS = 500; // between watching one move and the opponent's next
  /** @type {(name: string) => HTMLInputElement} */
  const part = (name) => Figures.part(figure, name);

  const { start, factor } = Figures.game(figure);
  /** @type {Keep<SavedMatch>} */
  const kept = new Keep(figure, part('game').textContent);
  const saved = kept.load();
  let match = saved ? Match.restore(saved, factor) : new Match(start, factor, 'first');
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

  /** @returns {string} */
  function status() {
    const { turns, over } = match.game;
    const turn = turns.at(-1);
    if (rushing) return Words.play.rushing(turns.length);
    if (over && review) return Words.play.ending(review, turns.length, match.seat === 'first');
    const last = turn ? Words.play.did(turn, match.isReaders(turn.number), factor) : '';
    if (!match.readerToMove) return last || Words.play.opponentStarts;
    return `${last} ${turn ? Words.play.yourMove : Words.play.invitation(table.view.layout.form === 'stones')}`;
  }

  /** @type {(moved?: boolean) => void} */
  function draw(moved = false) {
    const { game, readerToMove, decisions } = match;
    const free = readerToMove && !rushing;
    table.show(game, free, moved);
    review = game.over ? match.review() : undefined;
    hintsGiven = 0;
    table.say(status());
    part('status').setAttribute('aria-live', rushing ? 'off' : 'polite');
    const won = review?.outcome === 'won';
    part('board').dataset.result = review ? Words.play.result(won) : '';
    part('hint').textContent = review && !won ? Words.play.offer(review, match.seat === 'first') : Words.hint.button(0);
    part('hint').classList.toggle('chief', game.over && !won);
    part('again').classList.toggle('chief', won);
    Figures.enable(part('hint'), free || (game.over && !won));
    Figures.enable(part('undo'), decisions.length > 0);
    Figures.enable(part('rush'), !game.over);
    part('rush').textContent = rushing ? Words.play.stop : Words.play.rush;
    if (plot) part('tally').innerHTML = Words.measureIs(game.measure);
    plot?.redraw();
    if (rushing) return; // what follows changes height, which would move Stop from under the pointer
    showColumns(false, false);
    kept.save(match.save());
    advise();
  }

  /** Shows what depends on knowing who is winning. */
  function advise() {
    const wins = match.readerToMove ? Rules.winningMoves(table.view.piles, factor) : [];
    if (match.readerToMove || match.game.over) part('plan').textContent = match.game.over ? '' : Words.play.plan(wins.length > 0);
    if (!part('wins').checked || !match.readerToMove) return;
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
      table.show(match.game, match.readerToMove);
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
    timer = window.setTimeout(think, PAUSE_MS + Motion.duration(match.game.turns.at(-1)), () => {
      match.game.play(match.game.perfect());
      draw(true);
    });
  }

  /** Plays both sides, in slices that keep the page awake. */
  function rush() {
    const stop = performance.now() + 40;
    while (!match.game.over && performance.now() < stop) match.game.play(match.hastyMove());
    rushing = !match.game.over;
    draw();
    if (rushing) timer = window.setTimeout(think, 0, rush);
  }

  function hint() {
    const hints = Coach.hints(table.view.piles, factor, !('bare' in part('columns').dataset));
    const { words, pile, move, columns = false } = hints[Math.min(hintsGiven++, hints.length - 1)];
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
    setup.fill({ piles: match.game.start, seat: other });
    setup.start();
  }

  /** @type {(start: Start) => void} */
  function begin({ piles, seat }) {
    match = new Match(piles, factor, seat);
    carryOn();
  }

  Figures.onPress(figure, 'hint', () => (review ? acceptOffer(review) : think(hint)));
  Figures.onPress(figure, 'again', () => setup.start());
  Figures.onPress(figure, 'undo', () => {
    match.rewind();
    carryOn();
  });
  Figures.onPress(figure, 'rush', () => {
    if (rushing) return carryOn();
    clearTimeout(timer);
    return think(() => {
      if (!match.readerToMove) match.game.play(match.game.perfect());
      if (!match.game.over) match.decide();
      rush();
    });
  });
  part('wins').addEventListener('change', () => match.readerToMove && !rushing && carryOn());
  addEventListener('pagehide', () => rushing && kept.save(match.save()));

  setup.fill({ piles: match.game.start, seat: match.seat });
  carryOn();
  setup.followLinks((complaint) => {
    table.say('');
    part('status').append(Object.assign(document.createElement('b'), { textContent: Words.setup.badLink(complaint) }));
  });
});
