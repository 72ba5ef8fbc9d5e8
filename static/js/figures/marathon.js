// Keep it going: the reader plays both sides and tries to make the game last. Two people can play each other too.
import * as Staircase from '../draw/staircase.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import * as Rules from '../rules.js';
import { Setup } from '../table/setup.js';
import { Table } from '../table/table.js';
import * as Words from '../words.js';

Figures.each('marathon', (figure) => {
  const { start, factor } = Figures.game(figure);
  let match = new Match(start, factor, 'both');
  const stairs = Figures.part(figure, 'stairs');
  let best = 0; // the longest game finished from these piles

  const table = new Table(figure, match.game, (move) => {
    match.decide();
    match.game.play(move);
    draw(true);
  });
  const setup = new Setup(figure, ({ piles }) => begin(piles));

  /** @param {bigint[]} piles */
  function begin(piles) {
    if (String(piles) !== String(match.game.start)) best = 0;
    match = new Match(piles, factor, 'both');
    setup.clear();
    draw();
  }

  /** @type {(moved?: boolean) => void} */
  function draw(moved = false) {
    const { game } = match;
    const moves = game.turns.length;
    const record = Rules.longest(game.start, factor);
    if (game.over) best = Math.max(best, moves);
    table.show(game, game.over ? 'over' : 'free', moved);
    table.say(game.over ? Words.marathon.ending(moves, record) : Words.marathon.status(game.turns.at(-1), factor));
    figure.classList.toggle('is-moving', moved);
    Figures.part(figure, 'score').innerHTML = Words.marathon.score(moves, best, record);
    if (stairs) stairs.innerHTML = Staircase.growing(game);
    Figures.enable(Figures.part(figure, 'undo'), moves > 0);
  }

  Figures.onPress(figure, 'again', () => begin(match.game.start));
  Figures.onPress(figure, 'undo', () => {
    match.rewind();
    draw();
  });
  draw();
  return {
    state: () => ({ match: match.save(), best, aim: table.hand.save() }),
    draw(saved) {
      [match, best] = [Match.restore(saved.match, factor), saved.best];
      draw();
      table.hand.restore(saved.aim);
    },
  };
});
