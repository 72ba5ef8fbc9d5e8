// Lets the reader choose N for the blocks of four, and a block to look at.
import * as Blocks from '../draw/blocks.js';
import * as Figures from '../page/figures.js';
import * as Growing from '../pairs/growing.js';
import * as Piles from '../piles.js';
import * as Words from '../words.js';
/** @import { Live } from '../page/keep.js' */

/** @type {(figure: HTMLElement) => Live<any>} */
function inFours(figure) {
  const words = Words.blocks;

  const MOST = 1000000;
  const field = Figures.part(figure, 'n');
  const message = Figures.part(figure, 'message');
  const { factor } = JSON.parse(Figures.part(figure, 'game').textContent ?? '');
  const start = Number(field.defaultValue);
  const picture = Figures.part(figure, 'picture');
  let n = start;
  let chosen = 1;

  function read() {
    const typed = field.value.trim() ? Piles.amount(field.value) : 0n;
    if (typed < 1n || typed > MOST) throw new RangeError(words.range(MOST));
    show(Number(typed));
  }

  /** @param {number} next */
  function show(next) {
    n = next;
    picture.innerHTML = Blocks.draw({ n, factor }, chosen);
    Figures.part(figure, 'verdict').innerHTML = Blocks.verdict({ n, factor });
    Figures.enable(Figures.part(figure, 'fewer'), n > 1);
    Figures.enable(Figures.part(figure, 'more'), n < MOST);
  }

  /** @type {(next: number) => void} */
  function choose(next) {
    field.value = String(Math.min(Math.max(next, 1), MOST));
    Figures.attempt(field, message, read);
  }

  field.addEventListener('input', () => Figures.attempt(field, message, read));
  field.addEventListener('keydown', (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    choose(n + step);
  });
  Figures.onPress(figure, 'fewer', () => choose(n - 1));
  Figures.onPress(figure, 'more', () => choose(n + 1));
  Figures.onPress(figure, 'reset', () => {
    chosen = 1;
    choose(start);
  });
  picture.addEventListener('click', ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (!button) return;
    chosen = Number(button.dataset.block);
    show(n);
    [...picture.querySelectorAll('button')].find((one) => one.getAttribute('aria-pressed') === 'true')?.focus({ preventScroll: true });
  });
  show(n);
  return {
    state: () => [n, chosen],
    draw(saved) {
      chosen = saved[1];
      show(saved[0]);
      Figures.attempt(field, message, read);
    },
  };
}

Figures.each('blocks', (figure) => (Figures.part(figure, 'row') ? Growing.start(figure) : inFours(figure)));
