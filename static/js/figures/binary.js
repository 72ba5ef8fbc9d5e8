// The binary columns that a reader edits.
import * as Board from '../draw/board.js';
import * as Columns from '../draw/columns.js';
import * as Figures from '../page/figures.js';
import * as Flipping from '../pairs/flipping.js';
import * as Piles from '../piles.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
/** @import { Live } from '../page/keep.js' */

/** @type {(figure: HTMLElement) => Live<any>} */
function editor(figure) {
  const words = Words.binary;

  const { start, factor } = Figures.game(figure);
  const field = Figures.part(figure, 'piles');
  const message = Figures.part(figure, 'message');
  const table = Figures.part(figure, 'columns');
  let piles = start;
  let told = ''; // what the reader last did
  // Spare columns stay in place, so that doubling moves the digits and not the table.
  let width = 0;
  // The one digit that Tab stops at.
  let cursor = { pile: -1, column: -1 };

  /** @type {(some: bigint[]) => number} */
  const roomToDouble = (some) => Rules.bitLength(Board.largest(some)) + 1;

  /** @type {(digit: HTMLElement) => typeof cursor} */
  const placeOf = (digit) => ({ pile: Number(digit.closest('tr')?.dataset.pile), column: Number(digit.dataset.column) });

  /** @type {() => HTMLElement[][]} */
  const digits = () => [...table.querySelectorAll('tr[data-pile]')].map((row) => [...row.querySelectorAll('span')]);

  /** Makes each digit a checkbox, and the one at the cursor the table's tab stop. */
  function wire() {
    const rows = digits();
    const row = rows.find(([first]) => placeOf(first).pile === cursor.pile) ?? rows[0];
    const stop = row.find((digit) => placeOf(digit).column === cursor.column) ?? row[0];
    for (const digit of rows.flat()) {
      const { pile, column } = placeOf(digit);
      digit.setAttribute('role', 'checkbox');
      digit.setAttribute('aria-checked', String(digit.classList.contains('bit1')));
      digit.setAttribute('aria-label', words.digit(pile, column));
      digit.tabIndex = digit === stop ? 0 : -1;
    }
    return stop;
  }

  /** @type {(next: bigint[], options?: {slid?: boolean, typed?: boolean, news?: string}) => void} */
  function show(next, { slid = false, typed = false, news = '' } = {}) {
    [piles, told] = [next, news];
    if (!typed) Figures.attempt(field, message, () => (field.value = Piles.write(piles)));
    table.innerHTML = Columns.draw({ piles, factor }, { width, advise: true, slid, keep: cursor.pile });
    wire();
    Figures.part(figure, 'advice').innerHTML = (news && `<span class="news">${news}</span> `) + Words.advice(piles, factor);
    Figures.enable(Figures.part(figure, 'double'), Board.largest(piles) > 0n);
    Figures.enable(Figures.part(figure, 'win'), Rules.nimSumDecides(piles, factor) && Rules.nimSum(piles) !== 0n);
  }

  /** @type {(next: bigint[], typed: boolean) => void} */
  function begin(next, typed) {
    width = roomToDouble(next);
    cursor = { pile: -1, column: -1 };
    show(next, { typed });
  }

  /** @type {(digit: HTMLElement) => void} */
  function flip(digit) {
    cursor = placeOf(digit);
    const { pile, column } = cursor;
    const flipped = piles[pile] ^ (1n << BigInt(column));
    show(piles.map((size, i) => (i === pile ? flipped : size)), { news: words.flipped(pile, piles[pile], flipped) });
    wire().focus({ preventScroll: true });
  }

  /** @type {(use: (typed: bigint[]) => void) => void} */
  function read(use) {
    Figures.attempt(field, message, () => use(Piles.parse(field.value)));
    if (!field.hasAttribute('aria-invalid')) return;
    for (const name of ['win', 'double']) Figures.enable(Figures.part(figure, name), false);
  }

  field.addEventListener('input', () => read((typed) => begin(typed, true)));

  table.addEventListener('click', (event) => {
    const digit = /** @type {Element} */ (event.target).closest('tr[data-pile] td')?.querySelector('span');
    if (digit) flip(digit);
  });

  table.addEventListener('keydown', (event) => {
    const digit = /** @type {HTMLElement} */ (event.target);
    const rows = digits();
    const y = rows.findIndex((row) => row.includes(digit));
    if (y < 0 || event.altKey || event.metaKey || event.ctrlKey) return;
    const x = rows[y].indexOf(digit);
    const to = {
      ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1], ArrowUp: [y - 1, x], ArrowDown: [y + 1, x],
      Home: [y, 0], End: [y, rows[y].length - 1],
    }[event.key];
    if (!to && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!to) return flip(digit);
    cursor = placeOf(rows[to[0]]?.[to[1]] ?? digit);
    wire().focus();
  });

  Figures.onPress(figure, 'double', () => {
    width = Math.max(width, roomToDouble(piles));
    show(piles.map((size) => size * 2n), { slid: true, news: words.doubled });
  });

  Figures.onPress(figure, 'win', () => {
    const move = Rules.balancingMove(piles);
    if (!move) return;
    const left = piles[move.pile] - move.take;
    const others = piles.filter((size) => size > 0n).length - 1;
    const grew = left === 0n && others > 0 && factor > 1;
    const next = piles.map((size, i) => (i === move.pile ? left : size * BigInt(grew ? factor : 1)));
    const calm = others > 0 ? words.unchanged : words.won;
    show(next, { slid: grew && factor === 2, news: `${words.moved(move, left)} ${grew ? words.grew(factor, others) : calm}` });
  });

  Figures.onPress(figure, 'reset', () => begin(start, false));

  width = roomToDouble(start);
  table.removeAttribute('tabindex');
  wire();
  return {
    state: () => ({ piles: piles.map(String), told, width, cursor, mistyped: field.hasAttribute('aria-invalid') }),
    draw(saved) {
      ({ width, cursor } = saved);
      show(saved.piles.map(BigInt), { typed: true, news: saved.told });
      if (saved.mistyped) read(() => undefined);
      else Figures.attempt(field, message, () => undefined);
    },
  };
}

Figures.each('binary', (figure) => (Figures.part(figure, 'flips') ? Flipping.start(figure) : editor(figure)));
