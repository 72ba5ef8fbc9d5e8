// Labels a plot's axis of heights, in the browser and for the still picture. No label is wider than the margin.

/**
 * What the heights in a panel mean. These are the names:
 * - count: the number itself, and log: its logarithm;
 * - share: percent of the start, and log-share: the logarithm of that fraction, so that the start is always on a tick;
 * - change: percent lost since the first move in view, and times: a multiple of the value there;
 * - digits: 1 + log n, which unlike a log axis has a place for the final 0.
 * @typedef {object} Unit
 * @property {string} name
 * @property {number} [exponent] In a change, a height of 1 is 10^exponent percent.
 * @property {number} [top]
 * @property {number} [bottom]
 * @property {number} [step] A log scale has a tick at every so many powers of ten.
 * @property {boolean} [zero] A log scale has no place for 0, so that takes over the bottom tick.
 */

/** @type {(x: number) => string} */
const decimal = (x) => String(Number(x.toPrecision(7))).replace('-', '−');

/** @type {(x: number) => string} */
const grouped = (x) => decimal(x).replace(/\B(?=(\d{3})+(?:\.|$))/g, x < 1000 ? '' : ',');

/** @type {(exponent: number) => string} */
const power = (exponent) => `10${String(exponent).replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻')}`;

/** @type {(unit: Unit, height: number) => string} */
function label({ name, exponent = 0, bottom = 0, zero }, height) {
  if (zero && height === bottom) return '0';
  switch (name) {
    case 'log': return height > 5 ? power(height) : grouped(10 ** height);
    case 'share': return `${height}%`;
    case 'log-share': return `${height < -6 ? power(height + 2) : decimal(100 * 10 ** height)}%`;
    case 'change': return exponent < -3 && height ? `${decimal(height)}e${exponent}%` : `${decimal(height * 10 ** exponent)}%`;
    case 'times': return height ? `×${grouped(height)}` : '0';
    default: return grouped(height);
  }
}

/**
 * An axis as ECharts takes it, with the range and the labels that its unit calls for.
 * @type {(base: {axisLabel: object}, unit: Unit, whole: boolean) => object}
 */
export function axis(base, unit, whole) {
  const { name, exponent, top = 0, bottom = 0, step } = unit;
  const free = { scale: true, min: whole ? 0 : null, max: null, minInterval: name === 'count' || whole ? 1 : 0, maxInterval: Infinity };
  const range = step ? { min: bottom, max: top, minInterval: step, maxInterval: step } : {
    share: { max: 100, minInterval: 25, maxInterval: 25 },
    change: exponent === 2 ? { min: -1, max: 0, minInterval: 0.25, maxInterval: 0.25 } : { max: 0 }, // nothing can lose over 100%
    times: { min: 0 },
  }[name];
  const formatter = (/** @type {number} */ height) => label(unit, height);
  return { ...base, ...free, ...range, axisLabel: { ...base.axisLabel, formatter } };
}
