// Reads piles as a reader types them: 3 4 5, or 1..2015, or 1, 2, ..., 9, or 2^64.
/* exported Piles */

const Piles = (() => {
  const MAX_PILES = 25000;
  const MAX_DIGITS = 1000;

  /** @type {(text: string, maxDigits?: number) => bigint} */
  function integer(text, maxDigits = MAX_DIGITS) {
    const parts = /^(\d+)(?:\^(\d+))?$/.exec(text.replace(/(\d)_(?=\d)/g, '$1'));
    if (!parts) throw new RangeError(`“${text.slice(0, 20)}” is not a whole number.`);
    const tooLong = new RangeError(`A number may have at most ${maxDigits.toLocaleString('en')} digits.`);
    const [base, exponent] = [parts[1].replace(/^0+\B/, ''), parts[2] ?? '1'];
    if (exponent.length > 6 || (base.length - 1) * Number(exponent) > maxDigits) throw tooLong;
    const value = BigInt(base) ** BigInt(exponent);
    if (value >= 10n ** BigInt(maxDigits)) throw tooLong;
    return value;
  }

  /** @type {(piles: bigint[], first: bigint, step: bigint, last: bigint) => void} */
  function add(piles, first, step, last) {
    if (step === 0n || (last - first) % step !== 0n || (last - first) / step < 0n) {
      throw new RangeError(`Steps of ${step} never reach ${last}.`.slice(0, 100));
    }
    const count = (last - first) / step + 1n;
    if (BigInt(piles.length) + count > MAX_PILES) throw new RangeError('A position may have at most 25,000 piles.');
    for (let i = 0n; i < count; i++) piles.push(first + i * step);
  }

  /**
   * Throws a RangeError whose message is for the reader.
   * @type {(text: string) => bigint[]}
   */
  function parse(text) {
    const grouped = /(?<![\d_^])(?:[1-9]\d{0,2}(?:,\d{3})+|\d+[, ]0\d\d)(?![\d_^])/.exec(text) ??
      (/[,;]/.test(text) ? /(?<![\d_^])[1-9]\d{0,2}(?: \d{3})+(?![\d_^])/.exec(text) : null);
    if (grouped) {
      throw new RangeError(`“${grouped[0].slice(0, 20)}” could be one pile or several. Leave the separator out, or put a comma and a space between piles.`);
    }
    const words = text.trim().replace(/^[[({](.*)[\])}]$/, '$1').replace(/(?<=\d)(?:\.\.\.|…)(?=\d)/g, '..').replace(/\.\.\.|…/g, ' … ')
      .replace(/\s*(?:\.\.|–)\s*|(?<=\d)-\s*|\s+-\s+/g, '..').replace(/\s*\^\s*/g, '^')
      .split(/[\s,;]+/).filter(Boolean);
    /** @type {bigint[]} */
    const piles = [];
    for (let i = 0; i < words.length; i++) {
      if (words[i] !== '…') {
        const [, first, last = first] = /^(.+?)(?:\.\.(.+))?$/.exec(words[i]) ?? [];
        if (integer(last) < integer(first)) throw new RangeError('This range runs backwards. Put the smaller number first.');
        add(piles, integer(first), 1n, integer(last));
        continue;
      }
      const lead = piles.slice(-3);
      if (!lead.length || ++i === words.length) throw new RangeError('The dots need a number on each side, as in 1, 2, ..., 9.');
      const step = lead.length > 1 ? lead[1] - lead[0] : 1n;
      if (lead.length > 2 && lead[2] - lead[1] !== step) throw new RangeError('The numbers before the dots must rise or fall in equal steps.');
      add(piles, lead[lead.length - 1] + step, step, integer(words[i]));
    }
    if (piles.every((size) => size === 0n)) throw new RangeError('Give at least one pile a stone, as in 3 4 5.');
    return piles;
  }

  /** @type {(piles: bigint[]) => string} */
  function write(piles) {
    const run = piles.length > 8 && piles.every((size, i) => size === piles[0] + BigInt(i));
    return run ? `${piles[0]}..${piles[piles.length - 1]}` : piles.join(', ');
  }

  return { integer, parse, write };
})();
