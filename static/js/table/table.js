// The table at which a reader plays: the board, the hand that moves on it, and the line that says what is happening.
import * as Arena from '../draw/arena.js';
import * as Figures from '../page/figures.js';
import * as Words from '../words.js';
import { Hand } from './hand.js';
import * as Marks from './marks.js';
import * as Motion from './motion.js';
import * as Typed from './typed.js';
/** @import { Game, Move } from '../rules.js' */
/** @import { View } from './marks.js' */

/** @typedef {'free' | keyof typeof Words.refusal.turn} Turn whether the reader may move, or why not */

export class Table {
  /**
   * @param {HTMLElement} figure
   * @param {Game} game
   * @param {(move: Move) => void} onMove
   */
  constructor(figure, game, onMove) {
    this.figure = figure;
    this.board = Figures.part(figure, 'board');
    this.view = Table.viewOf(game);
    /** @type {Turn} */
    this.turn = 'waiting';
    this.hand = new Hand(figure, () => (this.turn === 'free' ? this.view : null), onMove);
    const canType = Boolean(Figures.part(figure, 'move'));
    this.refreshTyped = canType ? Typed.attach(figure, () => this.view, () => this.turn, onMove) : undefined;
    this.board.setAttribute('role', 'application');
    this.board.setAttribute('aria-label', Words.table.keys);
  }

  /** @type {(game: Game) => View} */
  static viewOf(game) {
    const piles = game.piles();
    return { piles, factor: game.factor, layout: Arena.layOut(game, piles) };
  }

  /**
   * @param {Game} game
   * @param {Turn} turn
   * @param {boolean} [moved] whether the last move has only just been made
   */
  show(game, turn, moved = false) {
    this.hand.aim(null);
    const { piles, layout } = (this.view = Table.viewOf(game));
    const moves = game.turns.length;
    const redraw = () => (this.board.innerHTML = Arena.draw(game, piles, layout));
    if (moved) Motion.move(this.board, game, Words.side(moves), redraw);
    else redraw();
    this.turn = turn;
    this.board.className = `tabletop by-${Words.side(moves + 1)}${turn === 'free' ? ' is-free' : ''}`;
    this.refreshTyped?.();
  }

  /**
   * The words are said again under the typed move, from where a phone cannot see the board.
   * A screen reader also hears the piles, so that its reader can play from these words alone.
   * @param {string} html
   */
  say(html) {
    Figures.part(this.figure, 'status').innerHTML = `${html} <span class="unseen">${Words.table.position(this.view.piles)}</span>`;
    if (this.refreshTyped) Figures.part(this.figure, 'echo').innerHTML = html;
  }

  /** @param {Move[]} moves */
  markWins(moves) {
    Marks.wins(this.board, this.view, moves);
  }

  /** @param {number} pile */
  markPile(pile) {
    Marks.pile(this.board, this.view, pile);
  }
}
