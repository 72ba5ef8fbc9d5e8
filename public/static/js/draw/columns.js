// Draws piles in binary, one under another, with the odd columns lit and the nim-sum below.
/* edition 2 */
/* global Board, Rules, Words */
/* exported Columns */

/**
 * @typedef {object} ColumnOptions
 * @property {number} [width] the fewest columns to show
 * @property {boolean} [advise] whether to mark the winning move
 * @property {boolean} [slid] whether the piles have just been doubled
 */

const Columns = (() => {
  const MOST_COLUMNS = 11;
  const MOST_ROWS = 11;

  /**
   * The columns to show, from left to right. They always include the nim-sum's leftmost 1.
   * @type {(length: number, sum: bigint) => number[]}
   */
  function choose(length, sum) {
    const high = sum === 0n ? length : Math.min(length, Math.max(Rules.bitLength(sum) + 5, MOST_COLUMNS));
    return Array.from({ length: Math.min(high, MOST_COLUMNS) }, (_, i) => high - 1 - i);
  }

  /**
   * The piles to show: all of a few, or else the first and last that hold stones, and the winner.
   * @type {(piles: bigint[], winner: number) => number[]}
   */
  function chooseRows(piles, winner) {
    const all = piles.map((_, i) => i);
    if (all.length <= MOST_ROWS) return all;
    const held = all.filter((i) => piles[i] > 0n);
    if (held.length <= MOST_ROWS) return held;
    return held.filter((i, n) => n < 3 || n >= held.length - 2 || i === winner);
  }

  /** @type {(scene: Scene, options?: ColumnOptions) => string} */
  function draw({ piles, factor }, { width = 1, advise = false, slid = false } = {}) {
    const sum = Rules.nimSum(piles);
    const length = Math.max(Rules.bitLength(Board.largest(piles)), Math.min(width, MOST_COLUMNS));
    const columns = choose(length, sum);
    const low = columns[columns.length - 1];
    const [shift, mask] = [BigInt(low), (1n << BigInt(columns.length)) - 1n];
    /** @type {(size: bigint) => number} */
    const visible = (size) => Number((size >> shift) & mask);
    const shown = piles.map(visible);
    const ones = columns.map((column) => shown.reduce((count, bits) => count + ((bits >> (column - low)) & 1), 0));
    const win = advise && Rules.nimSumDecides(piles, factor) ? Rules.balancingMove(piles) : null;

    /** @type {(head: string, cell: (column: number, i: number) => string, attributes?: string) => string} */
    function row(head, cell, attributes = '') {
      const cells = columns.map((column, i) => `<td${ones[i] % 2 ? ' class="odd"' : ''}>${cell(column, i)}</td>`);
      return `<tr${attributes}><th scope="row">${head}</th>${cells.join('')}</tr>`;
    }
    /** @type {(size: bigint) => (column: number) => string} */
    const bits = (size) => (column) => {
      const bit = (visible(size) >> (column - low)) & 1;
      return `<span class="bit${bit}${slid && column === 0 ? ' new' : ''}" data-column="${column}">${bit}</span>`;
    };
    /** @type {(i: number) => string} */
    const name = (i) => (piles[i] < 1000000n ? Words.number(piles[i], '') : Words.pile(i));

    const rows = chooseRows(piles, win?.pile ?? -1);
    const body = rows.map((i, n) => {
      const skipped = n > 0 && piles.slice(rows[n - 1] + 1, i).some((size) => size > 0n);
      const gap = skipped ? row('⋮', () => '', ' class="gap"') : '';
      return gap + row(name(i), bits(piles[i]), ` data-pile="${i}"${win?.pile === i ? ' class="winner"' : ''}`);
    });
    const powers = columns[0] > 10;
    const head = columns.map((column) => `<th scope="col">${powers ? column : 2 ** column}</th>`).join('');
    const sumName = sum < 10000n && columns.length < 8 ? `${Words.columns.sum} = ${sum}` : Words.columns.sum;
    let foot = row(Words.columns.ones, (_, i) => String(ones[i]), ' class="ones"');
    foot += row(sumName, bits(sum), ' class="sum"');
    if (win) {
      const left = piles[win.pile] - win.take;
      const change = piles[win.pile] < 10000n ? `${piles[win.pile]} → ${left}` : Words.columns.leave;
      foot += row(change, bits(left), ' class="winner"');
    }
    const note = columns.length < length ? `<caption>${Words.columns.some(columns.length, length)}</caption>` : '';
    return `<table class="columns${columns.length > 7 ? ' tight' : ''}${slid ? ' slid' : ''}">${note}` +
      `<thead><tr><th scope="col">${powers ? Words.columns.powers : Words.columns.stones}</th>${head}</tr></thead>` +
      `<tbody>${body.join('')}</tbody><tfoot>${foot}</tfoot></table>`;
  }

  return { draw };
})();
