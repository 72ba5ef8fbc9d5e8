// Reads piles as a reader types them: 3 4 5, or 1..2015, or 1, 2, ..., 9, or 2^64.
// The build reads game files by the same grammar, and input/testdata/piles.json holds the two together.
// What cannot be read throws a RangeError whose message is for the reader.
import * as Rules from './rules.js';
import * as Words from './words.js';

const MOST_PILES = 25000;
const MOST_PILE_DIGITS = 1000;
const MOST_AMOUNT_DIGITS = 30000;
const MOST_EXPONENT_DIGITS = 9;
const MOST_QUOTED = 40;
const MOST_LISTED = 8;

// These are spelt out because \s and trim() mean something else in Go.
const SPACE = String.raw`[\t\n\f\r \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]`;
const MARGIN = String.raw`(?:${SPACE}|[\v\u0085\u2028\u2029])+`;
const MARGIN_BEFORE = new RegExp(`^${MARGIN}`);
const MARGIN_AFTER = new RegExp(`${MARGIN}$`);

const INTEGER = /^(\d+(?:_\d+)*)(?: *\^ *(\d+(?:_\d+)*))?/;
const WORD = /^[^\t\n\f\r ,;]+/;
const RANGE = new RegExp(String.raw`^(?:${SPACE}*(?:\.\.|–)|-|${SPACE}+-${SPACE})${SPACE}*`);
const DOTS = /^(?:\.\.\.?|…)/;
const TIGHT_DOTS = /^(?:\.\.\.|…)\d/;
const OPEN_DOTS = new RegExp(String.raw`^${SPACE}*(?:\.\.\.|…)`);
const GAP = new RegExp(`^${SPACE}*[,;，]?${SPACE}*`);

// Each of these may be one number or several: 1,500 and 1 000 and 1, 000.
const GROUPED = /(?:^|[^\d_^])([1-9]\d{0,2}(?:[,\u00a0\u202f\u2009]\d{3})+|\d+(?:[, ]0\d\d|, 000)+)(?:$|[^\d_^])/;
// So may 1 500, in a list that has other separators.
const SPACED = /(?:^|[^\d_^])([1-9]\d{0,2}(?: \d{3})+)(?:$|[^\d_^])/;
const DECIMAL_COMMA = /\d,\d/;
// In 2^0, 2^1, ..., 2^5 the dots may carry on the numbers, or their exponents.
const POWER_THEN_DOTS = new RegExp(String.raw`\^ *[\d_]+(?:${SPACE}*(?:\.\.\.|…)|${SPACE}*[,;，]${SPACE}*(?:\.\.|…))`);
const THOUSANDS = /^[1-9]\d{0,2}(?:[,\u00a0\u202f\u2009 ]\d{3})+$/;

/** @type {(text: string) => string} */
const trimStart = (text) => text.replace(MARGIN_BEFORE, '');

/** @type {(text: string) => string} */
const trim = (text) => trimStart(text).replace(MARGIN_AFTER, '');

/** @type {(x: bigint) => bigint} */
const sign = (x) => BigInt(Math.sign(Number(x)));

/** @type {(text: string) => string} */
function clip(text) {
  const letters = [...text];
  return letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED).join('')}…` : text;
}

/**
 * The value of a match of INTEGER. Its size is checked before it is paid for.
 * @type {(match: string[], mostDigits: number) => bigint}
 */
function power([, baseText, exponentText = '1'], mostDigits) {
  const tooLong = () => new RangeError(Words.refusal.tooLong(mostDigits));
  /** @type {(text: string, most: number) => bigint} */
  function decimal(text, most) {
    const digits = text.replaceAll('_', '').replace(/^0+/, '');
    if (digits.length > most) throw tooLong();
    return BigInt(`0${digits}`);
  }
  const base = decimal(baseText, mostDigits);
  const exponent = decimal(exponentText, MOST_EXPONENT_DIGITS);
  if (base > 0n && Rules.log10(base) * Number(exponent) > mostDigits + 1) throw tooLong();
  const value = base ** exponent;
  if (String(value).length > mostDigits) throw tooLong();
  return value;
}

/** @type {(text: string) => void} */
function refuseAmbiguity(text) {
  const grouped = GROUPED.exec(text) ?? (/[,;]/.test(text) ? SPACED.exec(text) : null);
  if (grouped) throw new RangeError(Words.refusal.thousands(clip(grouped[1])));
  if (DECIMAL_COMMA.test(text) && text.includes(';')) throw new RangeError(Words.refusal.decimalComma());
  if (POWER_THEN_DOTS.test(text)) throw new RangeError(Words.refusal.dotsAndPowers());
}

export class ListParser {
  /** @param {string} text */
  constructor(text) {
    this.rest = text;
    /** @type {bigint[]} */
    this.numbers = [];
  }

  /**
   * @param {RegExp} token
   * @returns {boolean} whether it was there
   */
  skip(token) {
    const length = token.exec(this.rest)?.[0].length ?? 0;
    this.rest = this.rest.slice(length);
    return length > 0;
  }

  /** Reads a number, a range, or dots and the number that they lead to. */
  item() {
    if (this.skip(DOTS)) return this.progression();
    const first = this.integer();
    const minus = trimStart(this.rest).startsWith('-');
    const isRange = TIGHT_DOTS.test(this.rest) ? this.skip(DOTS) : !OPEN_DOTS.test(this.rest) && this.skip(RANGE);
    const last = isRange ? this.integer() : first;
    if (last < first) throw new RangeError(minus ? Words.refusal.subtraction() : Words.refusal.backwards());
    return this.add(first, 1n, last);
  }

  /** @returns {bigint} */
  integer() {
    const match = INTEGER.exec(this.rest);
    const after = this.rest.slice(match?.[0].length);
    const ends = after === '' || [GAP, RANGE, DOTS].some((token) => token.exec(after)?.[0]);
    if (!match || !ends) {
      const word = WORD.exec(this.rest);
      throw new RangeError(word ? Words.refusal.notWhole(clip(word[0])) : Words.refusal.missing());
    }
    this.rest = after;
    return power(match, MOST_PILE_DIGITS);
  }

  /** Continues the numbers before the dots, in equal steps, to the number after them. */
  progression() {
    this.skip(GAP);
    if (this.numbers.length === 0 || this.rest === '') throw new RangeError(Words.refusal.loneDots());
    const [, base, exponent] = INTEGER.exec(this.rest) ?? [];
    const last = this.integer();
    const lead = this.numbers.slice(-3);
    const multiplies = exponent && lead.length === 2 && BigInt(base.replaceAll('_', '')) * lead[0] === lead[1]; // 2, 4, ..., 2^6
    if (multiplies) throw new RangeError(Words.refusal.dotsAndPowers());
    const step = lead.length > 1 ? lead[1] - lead[0] : sign(last - lead[0]);
    if (step === 0n || (lead.length > 2 && lead[2] - lead[1] !== step)) throw new RangeError(Words.refusal.unequalSteps());
    const from = lead[lead.length - 1];
    const reaches = sign(last - from) === sign(step) && (last - from) % step === 0n;
    if (!reaches) throw new RangeError(Words.refusal.neverReaches(step, from, last));
    this.add(from + step, step, last);
  }

  /**
   * Appends first, first + step, …, last, if there is room for them all.
   * @param {bigint} first
   * @param {bigint} step
   * @param {bigint} last
   */
  add(first, step, last) {
    const count = Number((last - first) / step) + 1;
    if (this.numbers.length + count > MOST_PILES) throw new RangeError(Words.refusal.tooMany(MOST_PILES));
    for (let i = 0; i < count; i++) this.numbers.push(first + BigInt(i) * step);
  }
}

/** @type {(typed: string) => bigint[]} */
export function list(typed) {
  refuseAmbiguity(typed);
  const text = trim(typed);
  const bracketed = ['()', '[]', '{}'].includes(text.slice(0, 1) + text.slice(-1));
  const parser = new ListParser(bracketed ? trimStart(text.slice(1, -1)) : text);
  while (parser.rest !== '') {
    parser.item();
    parser.skip(GAP);
  }
  return parser.numbers;
}

/**
 * A list that a game can start from.
 * @type {(typed: string) => bigint[]}
 */
export function parse(typed) {
  const piles = list(typed);
  if (piles.every((size) => size === 0n)) throw new RangeError(Words.refusal.noStone());
  return piles;
}

/**
 * An amount to take. Since it is one number, 1,000 is a thousand.
 * @type {(typed: string) => bigint}
 */
export function amount(typed) {
  const text = trim(typed);
  const bare = THOUSANDS.test(text) ? text.replace(/\D/g, '') : text.replace(/^\+/, '');
  const match = INTEGER.exec(bare);
  if (match?.[0] !== bare) throw new RangeError(Words.refusal.notWhole(clip(text)));
  return power(match, MOST_AMOUNT_DIGITS);
}

/** @type {(piles: bigint[]) => string} */
export function write(piles) {
  const run = piles.length > MOST_LISTED && piles.every((size, i) => size === piles[0] + BigInt(i));
  return run ? `${piles[0]}..${piles[piles.length - 1]}` : piles.join(', ');
}
