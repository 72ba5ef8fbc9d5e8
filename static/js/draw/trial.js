// Draws b^p·n move by move for a trial base b, and marks each move on which it fails to fall.
import * as Rules from '../rules.js';
import * as Words from '../words.js';

/** @typedef {{p: number, n: bigint}} Counts */

const MOST_COLUMNS = 60;

/**
 * The moves on which b^p·n does not fall. The base is in hundredths, to keep the test exact.
 * @type {(counts: Counts[], base: number) => number[]}
 */
function failures(counts, base) {
  /** @type {(before: Counts, after: Counts) => boolean} */
  const fails = (before, after) => after.p < before.p && after.n * 100n >= before.n * BigInt(base);
  return counts.map((_, move) => move).filter((move) => move > 0 && fails(counts[move - 1], counts[move]));
}

/** @type {(counts: Counts[], base: number) => string} */
export function draw(counts, base) {
  const failed = new Set(failures(counts, base));
  const logs = counts.map(({ p, n }) => p * Math.log10(base / 100) + Rules.log10(n));
  const top = logs.reduce((a, b) => Math.max(a, b));
  const step = Math.ceil(counts.length / MOST_COLUMNS);
  const labelEvery = counts.length <= 24 ? 1 : 10;
  let html = '';
  for (let move = 0; move < counts.length; move += step) {
    const group = logs.slice(move, move + step);
    const fails = group.some((_, i) => failed.has(move + i));
    const height = (100 * 10 ** (Math.max(...group) - top)).toFixed(1);
    const label = (move / step) % labelEvery ? '' : move;
    html += `<div${fails ? ' class="fails"' : ''}><i style="height:${height}%"></i><small>${label}</small></div>`;
  }
  return `<p class="scale">${Words.trial.scale(step)}</p><div class="trial" aria-hidden="true">${html}</div>`;
}

/** @type {(counts: Counts[], base: number, factor: number) => string} */
export function verdict(counts, base, factor) {
  const failed = failures(counts, base);
  const b = base / 100;
  const here = Words.trial.here(failed);
  if (b >= factor) return `${here} ${Words.trial.always(b, factor)}`;
  // The least pile that, beside a lone stone, makes n grow by more than b when that stone is taken.
  const big = Math.floor(base / (100 * factor - base)) + 1;
  return `${here} ${Words.trial.counterexample(b, factor, big, failed.length > 0)}`;
}
