// One question, answered on the board: make a winning move, or say that there is none.
import * as Figures from '../page/figures.js';
import { Game } from '../rules.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import { Table } from './table.js';
/** @import { Move } from '../rules.js' */

export class Drill {
  /**
   * @param {HTMLElement} figure
   * @param {Game} game
   * @param {(right: boolean) => void} onAnswer
   */
  constructor(figure, game, onAnswer) {
    this.figure = figure;
    this.game = game;
    this.onAnswer = onAnswer;
    /** @type {'open' | 'wrong' | 'solved'} a wrong move stays on the board until the reader tries again */
    this.state = 'open';
    this.table = new Table(figure, game, (move) => this.answer(move));
    Figures.onPress(figure, 'none', () => this.answer(null));
  }

  /** @param {bigint[]} [piles] by default, the same again */
  ask(piles = this.game.start) {
    this.game = new Game(piles, this.game.factor);
    this.settle('open', Words.drill.question, false);
  }

  /** @param {Move | null} move */
  answer(move) {
    const { game } = this;
    const { start, factor } = game;
    const winnable = Rules.winningMove(start, factor) !== null;
    if (move) game.play(move);
    const right = move ? Rules.winningMove(game.piles(), factor) === null : !winnable;
    const facts = { right, winnable, moved: Boolean(move), sum: Rules.nimSum(game.piles()) };
    this.settle(right ? 'solved' : move ? 'wrong' : 'open', Words.drill.verdict(facts), Boolean(move));
    this.onAnswer(right);
  }

  /**
   * @param {Drill['state']} state
   * @param {string} words
   * @param {boolean} moved
   */
  settle(state, words, moved) {
    this.state = state;
    this.table.show(this.game, state === 'open', moved);
    this.table.say(words);
    Figures.enable(Figures.part(this.figure, 'none'), state === 'open');
    Figures.enable(Figures.part(this.figure, 'next'), state !== 'open');
  }
}
