// Turns a game into the points of its plot, as the build does, for whatever stretch is in view.
/* global Rules */
/* exported Series */

const Series = (() => {
  const EXACT_BELOW = 1000000n;
  const MOST_POINTS = 240;
  const MOST_MARKS = 24;

  /** @type {WeakMap<Turn, number>} */
  const logs = new WeakMap();

  /** @type {(game: Game) => boolean} */
  const exact = (game) => game.startMeasure < EXACT_BELOW;

  /**
   * M and n after a move: themselves in a small game, and else M in percent of its start, and n in digits.
   * @type {(game: Game) => (move: number) => {measure: number, stones: number}}
   */
  function values(game) {
    const startLog = Rules.log10(game.startMeasure);
    const startP = game.turns[0]?.p ?? game.p;
    return (move) => {
      const turn = game.turns[move - 1];
      if (turn && !logs.has(turn)) logs.set(turn, Rules.log10(turn.measure));
      const logMeasure = logs.get(turn) ?? startLog;
      const logStones = logMeasure - (turn ? turn.p - Number(turn.exploded) : startP) * Math.log10(game.factor);
      if (exact(game)) return { measure: Math.round(10 ** logMeasure), stones: Math.round(10 ** logStones) };
      return { measure: 100 * 10 ** (logMeasure - startLog), stones: Math.max(0, 1 + logStones) };
    };
  }

  /**
   * The moves to plot between two, and those among them to mark as explosions.
   * A long stretch is thinned, but keeps its ends and the peak of n.
   * @type {(game: Game, from: number, to: number) => {moves: number[], marks: number[]}}
   */
  function choose(game, from, to) {
    const all = Array.from({ length: to - from + 1 }, (_, i) => from + i);
    const explosions = all.filter((move) => game.turns[move - 1]?.exploded);
    const step = Math.ceil(all.length / MOST_POINTS);
    const markEvery = step > 1 ? Math.ceil(explosions.length / MOST_MARKS) : 1;
    const marks = explosions.filter((_, i) => (explosions.length - 1 - i) % markEvery === 0);
    const value = values(game);
    const stones = all.map((move) => value(move).stones);
    const peak = from + stones.indexOf(stones.reduce((a, b) => Math.max(a, b)));
    const kept = new Set([from, peak, to - 1, to, ...marks]);
    return { moves: all.filter((move) => move % step === 0 || kept.has(move)), marks };
  }

  return { exact, values, choose };
})();
