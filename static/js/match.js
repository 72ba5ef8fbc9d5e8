// The state of a reader's game, apart from its drawing.
import * as Record from './record.js';
import { Game } from './rules.js';

/** @typedef {'first' | 'second' | 'both'} Seat which turns are the reader's */
/** @typedef {{sizes: string[], seat: Seat, moves?: string, decisions: number[]}} SavedMatch */
/**
 * Why a game went as it did: the reader won, or never could have, or let the win go on a move.
 * @typedef {{outcome: 'won' | 'hopeless'} | {outcome: 'slipped', move: number}} Review
 */

export class Match {
  /**
   * @param {bigint[]} piles
   * @param {number} factor
   * @param {Seat} seat
   */
  constructor(piles, factor, seat) {
    this.game = new Game(piles, factor);
    this.seat = seat;
    /** @type {number[]} how long the game was at each of the reader's decisions */
    this.decisions = [];
  }

  /**
   * @param {number} move counted from 1
   * @returns {boolean}
   */
  isReaders(move) {
    return this.seat === 'both' || (move % 2 === 1) === (this.seat === 'first');
  }

  /** @returns {boolean} */
  get readerToMove() {
    return !this.game.over && this.isReaders(this.game.turns.length + 1);
  }

  /** Notes a point that Undo returns to. */
  decide() {
    this.decisions.push(this.game.turns.length);
  }

  /** @param {number} [length] the number of moves to keep; by default, those before the reader's last decision */
  rewind(length = this.decisions.at(-1) ?? 0) {
    while (this.game.turns.length > length) this.game.undo();
    this.decisions = this.decisions.filter((at) => at < length);
  }

  /** @returns {Review} of a finished game against the perfect opponent */
  review() {
    const { start, factor, turns } = this.game;
    if (this.isReaders(turns.length)) return { outcome: 'won' };
    const replay = new Game(start, factor);
    const moverWins = () => replay.winning() !== null;
    if (moverWins() !== this.isReaders(1)) return { outcome: 'hopeless' };
    // Only a decision can have been a slip, since Fast-forward makes none.
    const slip = turns.find((turn) => {
      replay.play(turn);
      return this.decisions.includes(turn.number - 1) && moverWins();
    });
    return { outcome: 'slipped', move: slip?.number ?? 1 };
  }

  /** @returns {SavedMatch} */
  save() {
    return { sizes: this.game.start.map(String), seat: this.seat, moves: Record.writeMoves(this.game), decisions: this.decisions };
  }

  /**
   * @param {SavedMatch} saved
   * @param {number} factor
   * @returns {Match}
   */
  static restore({ sizes, seat, moves, decisions }, factor) {
    const match = new Match([], factor, seat);
    match.game = Record.replay({ sizes, factor, moves });
    match.decisions = decisions;
    return match;
  }
}
