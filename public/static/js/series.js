// Turns a game into the points of its plot, for whatever stretch is in view.
// The tests hold this file to the build's plot/series.go.
/* edition 2 */
/* global Rules */
/* exported Series */

/**
 * The numbers that the build plots by. They come with a plot's options; plot/options.go explains them.
 * @typedef {object} Tuning
 * @property {number} exactBelow
 * @property {number} mostPoints
 * @property {number} mostMarks
 * @property {number} mostDots
 * @property {number} mostLargeMarks
 * @property {number} largeMark
 * @property {number} smallMark
 */

const Series = (() => {
  /** Logarithms closer than this may be in the wrong order. */
  const BLUR = 1e-6;

  /** @type {WeakMap<Turn, number>} */
  const logs = new WeakMap();

  /** @type {(game: Game, move: number) => number} */
  function logMeasure(game, move) {
    const turn = game.turns[move - 1];
    if (!turn) return Rules.log10(game.startMeasure);
    const log = logs.get(turn) ?? Rules.log10(turn.measure);
    logs.set(turn, log);
    return log;
  }

  /** @type {(game: Game, move: number) => number} */
  const logStones = (game, move) => logMeasure(game, move) - game.pAfter(move) * Math.log10(game.factor);

  /** @type {(game: Game, tuning: Tuning) => boolean} */
  const exact = (game, tuning) => game.startMeasure < BigInt(tuning.exactBelow);

  /**
   * M and n after a move: themselves in a small game, and else M in percent of its start, and n in digits.
   * @type {(game: Game, tuning: Tuning) => (move: number) => {measure: number, stones: number}}
   */
  function values(game, tuning) {
    const startLog = logMeasure(game, 0);
    return (move) => {
      const measure = logMeasure(game, move);
      const stones = logStones(game, move);
      if (exact(game, tuning)) return { measure: Math.round(10 ** measure), stones: Math.round(10 ** stones) };
      return { measure: 100 * 10 ** (measure - startLog), stones: Math.max(0, 1 + stones) };
    };
  }

  /**
   * The first of some moves to leave the most stones. Only those that come close are counted exactly.
   * @type {(game: Game, moves: number[]) => number}
   */
  function peak(game, moves) {
    const top = moves.reduce((most, move) => Math.max(most, logStones(game, move)), -Infinity);
    const close = moves.filter((move) => logStones(game, move) >= top - BLUR);
    return close.reduce((best, move) => (game.stonesAfter(move) > game.stonesAfter(best) ? move : best));
  }

  /**
   * The moves to plot between two, and those among them to mark as explosions.
   * A long stretch is thinned, but keeps its ends and the peak of n.
   * @type {(game: Game, from: number, to: number, tuning: Tuning) => {moves: number[], marks: number[]}}
   */
  function choose(game, from, to, tuning) {
    const all = Array.from({ length: to - from + 1 }, (_, i) => from + i);
    const explosions = all.filter((move) => game.turns[move - 1]?.exploded);
    const step = Math.ceil(all.length / tuning.mostPoints);
    const markEvery = step > 1 ? Math.ceil(explosions.length / tuning.mostMarks) : 1;
    const marks = explosions.filter((_, i) => (explosions.length - 1 - i) % markEvery === 0);
    const highest = peak(game, [from, ...explosions]); // no other move raises n
    const kept = new Set([from, highest, to - 1, to, ...marks]);
    return { moves: all.filter((move) => move % step === 0 || kept.has(move)), marks };
  }

  return { exact, values, choose };
})();
