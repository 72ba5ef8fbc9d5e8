// Draws the piles 0, 1, …, N in blocks of four: those that cancel, what is left over, and who wins.
import * as Rules from '../rules.js';
import * as Words from '../words.js';

/** @typedef {{n: number, factor: number}} Run The piles 1, 2, …, n. */

const words = Words.blocks;

const PATTERN = 12;
const itsSum = `<span class="unseen">${words.itsSum} </span>`;

/** @type {(first: number, count: number) => number[]} */
const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);

/** @type {(sizes: number[]) => number} */
const nimSum = (sizes) => sizes.reduce((sum, size) => sum ^ size, 0);

/** @type {(n: number) => {whole: number, over: number[]}} */
function cut(n) {
  const whole = Math.floor((n + 1) / 4);
  return { whole, over: range(4 * whole, (n + 1) % 4) };
}

/**
 * The winner's name, or nothing if the nim-sum does not decide. No pile after the fourth changes whether it does.
 * @type {(run: Run) => string}
 */
function winner({ n, factor }) {
  if (!Rules.nimSumDecides(range(1, Math.min(n, 4)).map(BigInt), factor)) return '';
  const side = nimSum(cut(n).over) ? 'alpha' : 'beta';
  return `<span class="${side}">${words[side]}</span>`;
}

/**
 * Every block in a row, or else the first two and the last.
 * @type {(n: number) => string}
 */
function train(n) {
  const { whole, over } = cut(n);
  /** @type {(sizes: number[], kind: string, label: string) => string} */
  const car = (sizes, kind, label) =>
    `<li class="${kind}"><div>${sizes.map((size) => `<span>${size}</span>`).join(' ')}</div> ${itsSum}<small>${label}</small></li>`;
  const shown = whole > 4 ? [0, 1, whole - 1] : range(0, whole);
  const cars = shown.map((j) => car(range(4 * j, 4), 'whole-block', '0'));
  if (whole > 4) cars.splice(2, 0, `<li class="skipped"><div>${words.more(whole - 3)}</div> ${itsSum}<small>0</small></li>`);
  if (over.length) cars.push(car(over, 'over', String(nimSum(over))));
  return `<p class="scale">${words.piles(n)}</p><ol class="train${n > 9999 ? ' long' : ''}">${cars.join('')}</ol>`;
}

/**
 * Up to four piles in binary, with their last two digits apart.
 * @type {(title: string, sizes: number[], length: number) => string}
 */
function table(title, sizes, length) {
  const sum = nimSum(sizes);
  /** @type {(size: number) => string} */
  const digits = (size) => range(0, length).reverse().map((column) => {
    const bit = (size >> column) & 1;
    return `<span${(sum >> column) & 1 ? ' class="odd"' : ''}><i class="bit${bit}">${bit}</i></span>`;
  }).join('');
  const rows = sizes.map((size) => `<tr><th scope="row">${size}</th><td>${digits(size)}</td></tr>`);
  return `<table><caption>${title}</caption><thead aria-hidden="true"><tr><td></td><td><span>…</span><span>4</span><span>2</span><span>1</span></td></tr></thead><tbody>${rows.join('')}</tbody><tfoot>` +
    `<tr><td></td><td>${digits(sum)}</td></tr>` +
    `<tr><td colspan="2">${Words.columns.sum} = ${sum}</td></tr></tfoot></table>`;
}

/** @type {(run: Run) => string} */
export function draw({ n }) {
  const { whole, over } = cut(n);
  const length = Math.max(Rules.bitLength(BigInt(n)), 4);
  const last = whole ? table(words.block(whole), range(4 * whole - 4, 4), length) : '';
  const rest = over.length ? table(words.over, over, length) : '';
  return `${train(n)}<div class="blocks" style="--count:${length}">${last}${rest}</div>`;
}

/** @type {(run: Run) => string} */
export function verdict(run) {
  const { whole, over } = cut(run.n);
  const player = winner(run);
  return `<b>${words.n(run.n)}:</b> ${words.sum(words.whole(whole), words.left(over), nimSum(over))}` +
    (player ? words.wins(player) : words.undecided(run.factor));
}

/**
 * Four to a row, so that like cases stand under one another.
 * @type {(run: Run) => string}
 */
export function pattern({ factor }) {
  const cases = range(1, PATTERN).map((n) => {
    const sum = nimSum(cut(n).over);
    return `<li${sum ? '' : ' class="balanced"'}>${words.n(n)} <small>${Words.columns.sum} ${sum}</small> ` +
      `<b>${winner({ n, factor }) || `<small>${words.unknown}</small>`}</b></li>`;
  });
  return `<p class="scale">${words.pattern}</p><ol class="winners">${cases.join('')}</ol>`;
}
