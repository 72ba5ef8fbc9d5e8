// Keep it going: the reader plays both sides and tries to make the game last. Two people can play each other too.
import * as Staircase from '../draw/staircase.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import { Keep } from '../page/keep.js';
import * as Rules from '../rules.js';
import { Setup } from '../table/setup.js';
import { Table } from '../table/table.js';
import * as Words from '../words.js';
/** @import { SavedMatch } from '../match.js' */

Figures.each('marathon', (figure) => {
  const { start, factor } = Figures.game(figure);
  /** @type {Keep<{match: SavedMatch, best: number}>} */
  const kept = new Keep(figure, Figures.part(figure, 'game').textContent);
  const saved = kept.load();
  let match = saved ? Match.restore(saved.match, factor) : new Match(start, factor, 'both');
  const stairs = Figures.part(figure, 'stairs');
  let best = saved?.best ?? 0; // the longest game finished from these piles

  const table = new Table(figure, match.game, (move) => {
    match.decide();
    match.game.play(move);
    draw(true);
  });
  const setup = new Setup(figure, ({ piles }) => {
    if (String(piles) !== String(match.game.start)) best = 0;
    match = new Match(piles, factor, 'both');
    draw();
  });

  /** @type {(moved?: boolean) => void} */
  function draw(moved = false) {
    const { game } = match;
    const moves = game.turns.length;
    const record = Rules.longest(game.start, factor);
    if (game.over) best = Math.max(best, moves);
    table.show(game, !game.over, moved);
    table.say(game.over ? Words.marathon.ending(moves, record) : Words.marathon.status(game.turns.at(-1), factor));
    figure.classList.toggle('is-moving', moved);
    Figures.part(figure, 'score').innerHTML = Words.marathon.score(moves, best, record);
    if (stairs) stairs.innerHTML = Staircase.growing(game);
    Figures.enable(Figures.part(figure, 'undo'), moves > 0);
    kept.save({ match: match.save(), best });
  }

  Figures.onPress(figure, 'again', () => setup.start());
  Figures.onPress(figure, 'undo', () => {
    match.rewind();
    draw();
  });
  setup.fill({ piles: match.game.start, seat: 'both' });
  draw();
});
