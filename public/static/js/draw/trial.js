// Draws b^p·n move by move for a trial base b, and marks each move on which it fails to fall.
/* global Rules, Words */
/* exported Trial */

/** @typedef {{p: number, n: bigint}} Tally */

const Trial = (() => {
  const MOST_COLUMNS = 60;
  const NAME = '<i>b</i><sup><i>p</i></sup>·<i>n</i>';

  /**
   * The moves on which b^p·n does not fall. The base is in hundredths, to keep the test exact.
   * @type {(tallies: Tally[], base: number) => number[]}
   */
  const failures = (tallies, base) => tallies.map((_, move) => move).filter((move) =>
    move > 0 && tallies[move].p < tallies[move - 1].p && tallies[move].n * 100n >= tallies[move - 1].n * BigInt(base));

  /** @type {(tallies: Tally[], base: number) => string} */
  function draw(tallies, base) {
    const failed = new Set(failures(tallies, base));
    const logs = tallies.map(({ p, n }) => p * Math.log10(base / 100) + Rules.log10(n));
    const top = logs.reduce((a, b) => Math.max(a, b));
    const step = Math.ceil(tallies.length / MOST_COLUMNS);
    const labelEvery = tallies.length <= 24 ? 1 : 10;
    let html = '';
    for (let move = 0; move < tallies.length; move += step) {
      const group = logs.slice(move, move + step);
      const fails = group.some((_, i) => failed.has(move + i));
      const height = (100 * 10 ** (Math.max(...group) - top)).toFixed(1);
      html += `<div${fails ? ' class="fails"' : ''}><i style="height:${height}%"></i><small>${(move / step) % labelEvery ? '' : move}</small></div>`;
    }
    const scale = step > 1 ? `the largest in each run of ${step} moves` : 'after each move';
    return `<p class="scale">${NAME} ${scale}; ▲ marks a failure to fall</p><div class="trial" aria-hidden="true">${html}</div>`;
  }

  /** @type {(tallies: Tally[], base: number, factor: number) => string} */
  function verdict(tallies, base, factor) {
    const failed = failures(tallies, base);
    const b = base / 100;
    const listed = failed.slice(0, 12).join(', ') + (failed.length > 12 ? ', …' : '');
    const here = failed.length
      ? `<b>${NAME} fails to fall on ${Words.count(failed.length, 'move')}</b> (${listed}).`
      : `<b>${NAME} falls on every move</b> of this game.`;
    if (b >= factor) {
      return `${here} It does in every game: an explosion multiplies <i>n</i> by less than ${factor}, and divides <i>b</i><sup><i>p</i></sup> by ${b}.`;
    }
    const big = Math.floor(base / (100 * factor - base)) + 1;
    return `${here} ${failed.length ? 'It also' : 'But it'} fails on two piles, of 1 and ${big} stones: taking the lone stone multiplies <i>n</i> by ` +
      `${factor * big}/${big + 1}, and divides <i>b</i><sup><i>p</i></sup> by only ${b}.`;
  }

  return { draw, verdict };
})();
