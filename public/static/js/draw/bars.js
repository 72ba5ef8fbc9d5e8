// Draws the weight bars: each pile is a bar of length f^p × size, with one cell for each stone.
/* global Board, Words */
/* exported Bars */

const Bars = (() => {
  const MOST_BARS = 16;

  /**
   * @param {Scene} scene
   * @param {bigint} top the weight that fills a row: that of the heaviest pile at the start
   * @param {boolean} [finest] whether to cut the bars into the lightest stones that a game can reach
   * @returns {string}
   */
  function draw({ piles, factor, turn }, top, finest = false) {
    const p = piles.filter((size) => size > 0n).length;
    const f = BigInt(factor);
    const stone = f ** BigInt(p);
    const measure = stone * piles.reduce((sum, size) => sum + size, 0n);
    const cell = finest ? f : stone;
    const each = p === 0 ? 'Nothing is left' : finest ? `${Words.count(measure / f, 'cell')} of weight ${f}` : `Each stone weighs ${f}<sup>${p}</sup>${stone < 1000000n ? ` = ${Words.number(stone)}` : ''}`;
    const total = `<p class="total"><span>${each}</span><b>${Words.M} = ${Words.number(measure)}</b></p>`;
    if (piles.length > MOST_BARS) {
      return `<div class="bars many"><p class="scale">The piles by weight</p>${Board.skyline(piles, top, turn, stone)}${total}</div>`;
    }

    const cellWidth = Board.percent(cell, top);
    /** @type {(weight: bigint) => string} */
    function cells(weight) {
      if (cellWidth < 1.5) return '<i class="fine"></i>';
      const label = cellWidth >= 6 * String(cell).length ? cell : '';
      return Array.from({ length: Number(weight / cell) }, (_, i) => `<i${turn?.exploded && i % factor ? ' class="cut"' : ''}>${label}</i>`).join('');
    }

    const rows = piles.map((size, i) => {
      const weight = size * stone;
      const bar = size > 0n ? `<span class="bar" style="width:${Board.percent(weight, top)}%">${cells(weight)}</span>` : '';
      const lost = turn?.pile === i ? `<span class="taken" style="width:${Board.percent(turn.take * f ** BigInt(turn.p), top)}%"></span>` : '';
      return `<small>pile ${i + 1}</small><div class="track">${bar}${lost}</div><span class="weight">${Words.number(weight)}</span>`;
    });
    const label = Words.plain(`Bars of length ${piles.map((size) => Words.number(size * stone, '')).join(', ')}`);
    return `<div class="bars${turn ? ` by-${Words.side(turn.number)}` : ''}${piles.length > 6 ? ' thin' : ''}">` +
      // The labels get the room of the longest, or the bars would lengthen as the labels shrank.
      `<div class="rows" style="--digits:${Words.plain(Words.number(top)).length}" role="img" aria-label="${label}">${rows.join('')}</div>${total}</div>`;
  }

  return { draw };
})();
