// One question, answered on the board: make a winning move, or say that there is none.
import * as Figures from '../page/figures.js';
import { Game } from '../rules.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import { Table } from './table.js';
/** @import { Move } from '../rules.js' */
/** @import { SavedAim } from './hand.js' */

/** @typedef {{piles: string[], said: SavedAim | 'none', aim: SavedAim}} SavedDrill said is the last answer, if any */

export class Drill {
  /**
   * @param {HTMLElement} figure
   * @param {Game} game
   * @param {(right: boolean) => void} onAnswer
   */
  constructor(figure, game, onAnswer) {
    this.figure = figure;
    this.game = game;
    /** @type {'open' | 'wrong' | 'solved'} a wrong move stays on the board until the reader tries again */
    this.state = 'open';
    /** @type {SavedDrill['said']} */
    this.said = null;
    this.next = Figures.part(figure, 'next');
    this.nextWords = this.next.textContent;
    this.table = new Table(figure, game, (move) => onAnswer(this.answer(move, true)));
    Figures.onPress(figure, 'none', () => onAnswer(this.answer(null, false)));
  }

  /** @param {bigint[]} [piles] by default, the same again */
  ask(piles = this.game.start) {
    this.game = new Game(piles, this.game.factor);
    this.said = null;
    this.settle('open', Words.drill.question, false);
  }

  /**
   * @param {Move | null} move
   * @param {boolean} animate
   * @returns {boolean} whether it is right
   */
  answer(move, animate) {
    const { game } = this;
    const winnable = game.winning() !== null;
    if (move) game.play(move);
    const right = move ? game.winning() === null : !winnable;
    const facts = { right, winnable, moved: Boolean(move), sum: Rules.nimSum(game.piles()) };
    this.said = move ? [move.pile, String(move.take)] : 'none';
    this.settle(right ? 'solved' : move ? 'wrong' : 'open', Words.drill.verdict(facts), animate);
    return right;
  }

  /**
   * @param {Drill['state']} state
   * @param {string} words
   * @param {boolean} animate
   */
  settle(state, words, animate) {
    this.state = state;
    this.table.show(this.game, state === 'open' ? 'free' : state, animate);
    this.table.say(words);
    Figures.enable(Figures.part(this.figure, 'none'), state === 'open');
    Figures.enable(this.next, state !== 'open');
    this.next.textContent = state === 'wrong' ? Words.drill.retry : this.nextWords;
    this.next.classList.toggle('chief', state === 'wrong');
  }

  /** @returns {SavedDrill} */
  save() {
    return { piles: this.game.start.map(String), said: this.said, aim: this.table.hand.save() };
  }

  /** @param {SavedDrill} saved */
  restore({ piles, said, aim }) {
    this.ask(piles.map(BigInt));
    if (said) this.answer(said === 'none' ? null : { pile: said[0], take: BigInt(said[1]) }, false);
    this.table.hand.restore(aim);
  }
}
