// Lets the reader go first from a lost position of ordinary Nim, and crosses off each opening that fails.
import * as Openings from '../draw/openings.js';
import { Match } from '../match.js';
import * as Figures from '../page/figures.js';
import * as Motion from '../table/motion.js';
import { Table } from '../table/table.js';
import * as Words from '../words.js';
/** @import { Move } from '../rules.js' */

Figures.each('openings', (figure) => {
  const words = Words.openings;

  const { start } = Figures.game(figure);
  const openings = Openings.all(start);
  const buttons = [...Figures.part(figure, 'openings').querySelectorAll('button')];
  const table = new Table(figure, new Match(start, 1, 'first').game, play);
  let match = new Match(start, 1, 'first');
  /** @type {number[]} */
  let crossed = [];
  let timer = 0;

  const opening = () => openings.findIndex(({ pile, take }) => pile === match.game.turns[0]?.pile && take === match.game.turns[0].take);

  /** @returns {string} */
  function status() {
    const { turns, over } = match.game;
    const [theirs, yours] = [turns.at(-1), turns.at(-2)];
    const left = openings.length - crossed.length;
    if (!theirs) return crossed.length ? words.left(left) : Words.play.invitation(table.view.layout);
    if (!yours || match.isReaders(theirs.number)) return Words.play.did(theirs, true, 1);
    if (over) return `${words.lost} ${words.left(left)}`;
    const twins = Openings.areTwins(table.view.piles);
    const copied = twins && match.game.pAfter(yours.number - 1) === 2 && theirs.take === yours.take;
    const reply = copied ? words.copied : words.replied(theirs, twins);
    return `${reply} ${turns.length === 2 && crossed.includes(opening()) ? words.left(left) : Words.play.yourMove}`;
  }

  /** @type {(moved?: boolean) => void} */
  function draw(moved = false) {
    const { game } = match;
    // The first game has to be lost in full. After that, the reader knows two equal piles for a loss.
    const isKnownLoss = match.readerToMove && crossed.length > 0 && Openings.areTwins(game.piles());
    if (game.turns.length && (game.over || isKnownLoss) && !crossed.includes(opening())) crossed = [...crossed, opening()];
    table.show(game, game.over ? 'over' : match.readerToMove ? 'free' : 'waiting', moved);
    table.say(status());
    table.board.dataset.result = game.over ? Words.play.result(false) : '';
    buttons.forEach((button, i) => {
      button.classList.toggle('crossed', crossed.includes(i));
      button.classList.toggle('current', i === opening());
      button.setAttribute('aria-label', words.name(openings[i], crossed.includes(i)));
    });
    const again = Figures.part(figure, 'again');
    again.classList.toggle('chief', crossed.includes(opening()) && crossed.length < openings.length);
    again.textContent = crossed.length < openings.length ? words.another : words.again;
    Figures.enable(again, game.turns.length > 0 || crossed.length === openings.length);

    clearTimeout(timer);
    if (!game.over && !match.readerToMove) timer = window.setTimeout(() => play(game.perfect()), Motion.untilReply(game));
  }

  /** @param {Move} move */
  function play(move) {
    match.game.play(move);
    draw(true);
  }

  function restart() {
    // To leave an opening once it has been answered is to give it up.
    if (match.game.turns.length > 1 && !crossed.includes(opening())) crossed = [...crossed, opening()];
    match = new Match(start, 1, 'first');
    draw();
  }

  buttons.forEach((button, i) => button.addEventListener('click', () => {
    restart();
    play(openings[i]);
  }));
  Figures.onPress(figure, 'again', () => {
    const isDone = crossed.length === openings.length;
    restart();
    if (!isDone) return;
    crossed = [];
    draw();
  });
  draw();
  return {
    state: () => ({ match: match.save(), crossed, aim: table.hand.save() }),
    draw(saved) {
      match = Match.restore(saved.match, 1);
      crossed = saved.crossed;
      draw();
      table.hand.restore(saved.aim);
    },
  };
});
