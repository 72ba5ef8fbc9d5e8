// Lets the reader add stones to one pile, or take them from one of several, and moves each stone to its new bundle.
import * as Board from '../draw/board.js';
import * as Bundles from '../draw/bundles.js';
import * as Figures from '../page/figures.js';

Figures.each('bundles', (figure) => {
  const { start } = Figures.game(figure);
  const picture = Figures.part(figure, 'bundles');
  const sentence = Figures.part(figure, 'sentence');
  const TRAVEL = 550; // milliseconds

  /**
   * Redraws, and slides each stone from where it was. A pile's stones keep their order, from the largest bundle down.
   * @type {(heaps: Element[], redraw: () => void, source: (heap: number, stone: number) => Element) => void}
   */
  function regroup(heaps, redraw, source) {
    /** @type {(heap: Element) => Element[]} */
    const stonesOf = (heap) => [...heap.querySelectorAll('.bundle i')];
    const before = heaps.map((heap) => stonesOf(heap).map((stone) => stone.getBoundingClientRect()));
    redraw();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    heaps.forEach((heap, h) => stonesOf(heap).forEach((stone, i) => {
      const from = before[h][i] ?? source(h, i).getBoundingClientRect();
      const to = stone.getBoundingClientRect();
      const x = from.x + from.width / 2 - (to.x + to.width / 2);
      const y = from.y + from.height / 2 - (to.y + to.height / 2);
      if (Math.hypot(x, y) < 1) return;
      stone.animate({ transform: [`translate(${x}px, ${y}px)`, 'none'] }, { duration: TRAVEL, easing: 'ease-in-out' });
      stone.parentElement?.classList.add('forming');
    }));
  }

  function onePile() {
    const first = Board.largest(start);
    const digits = picture.hasAttribute('data-digits');
    const slider = Figures.part(figure, 'stones');
    slider.max = String(Bundles.room(first));

    function enable() {
      Figures.enable(Figures.part(figure, 'fewer'), slider.value !== '0');
      Figures.enable(Figures.part(figure, 'more'), slider.value !== slider.max);
    }

    function draw() {
      picture.innerHTML = Bundles.one(slider.value, first, digits);
      sentence.innerHTML = Bundles.reading(slider.value, digits);
      enable();
    }

    const show = () => regroup([picture], draw, (_, stone) => picture.querySelectorAll('.loose i')[stone]);
    slider.addEventListener('input', show);
    for (const [name, step] of Object.entries({ fewer: -1, more: 1 })) {
      Figures.onPress(figure, name, () => {
        slider.valueAsNumber += step;
        show();
      });
    }
    enable();
    return { draw };
  }

  function pairs() {
    const rows = [...picture.querySelectorAll('.pile-row')];
    let piles = start;
    let handled = false;

    // The buttons stay as they are, and so keep the focus.
    function redraw() {
      const drawn = document.createElement('div');
      drawn.innerHTML = Bundles.pairs(piles, start, {});
      const fresh = drawn.querySelectorAll('[data-live]');
      picture.querySelectorAll('[data-live]').forEach((old, i) => (old.innerHTML = fresh[i].innerHTML));
      Figures.say(figure, 'sentence', handled && Bundles.verdict(piles, start));
      rows.forEach((row, i) => {
        row.classList.toggle('touched', piles[i] < start[i]);
        Figures.enable(Figures.part(figure, `take-${i}`), piles[i] > 0n);
        Figures.enable(Figures.part(figure, `back-${i}`), piles[i] < start[i]);
      });
    }

    /**
     * A move touches one pile, so the others go back to how they started.
     * @type {(index: number, change: bigint) => void}
     */
    function alter(index, change) {
      [piles, handled] = [start.map((size, i) => (i === index ? piles[i] + change : size)), true];
      regroup(rows, redraw, (row) => Figures.part(figure, `back-${row}`));
    }

    rows.forEach((row, i) => {
      Figures.onPress(figure, `take-${i}`, () => alter(i, -1n));
      Figures.onPress(figure, `back-${i}`, () => alter(i, 1n));
      row.querySelector('.places')?.addEventListener('click', () => piles[i] > 0n && alter(i, -1n));
    });
    return {
      state: () => (handled ? piles.map(String) : null),
      /** @param {string[] | null} saved */
      draw(saved) {
        [piles, handled] = [saved?.map(BigInt) ?? start, Boolean(saved)];
        redraw();
      },
    };
  }

  return Figures.part(figure, 'stones') ? onePile() : pairs();
});
