// Lets the reader add stones to one pile, and moves each stone to its new bundle. Several piles make a game of balancing.
import * as Board from '../draw/board.js';
import * as Bundles from '../draw/bundles.js';
import * as Figures from '../page/figures.js';
import * as Balancing from '../pairs/balancing.js';
import * as Motion from '../pairs/motion.js';
/** @import { Live } from '../page/keep.js' */

/** @type {(figure: HTMLElement) => Live<any>} */
function onePile(figure) {
  const first = Board.largest(Figures.game(figure).start);
  const picture = Figures.part(figure, 'bundles');
  const digits = picture.hasAttribute('data-digits');
  const slider = Figures.part(figure, 'stones');
  slider.max = String(Bundles.room(first));

  function enable() {
    Figures.enable(Figures.part(figure, 'fewer'), slider.value !== '0');
    Figures.enable(Figures.part(figure, 'more'), slider.value !== slider.max);
  }

  function draw() {
    picture.innerHTML = Bundles.one(slider.value, first, digits);
    Figures.part(figure, 'sentence').innerHTML = Bundles.reading(slider.value, digits);
    enable();
  }

  const show = () => Motion.regroup(picture, draw, { source: (_, stone) => picture.querySelectorAll('.loose i')[stone] });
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

Figures.each('bundles', (figure) => (Figures.part(figure, 'stones') ? onePile(figure) : Balancing.start(figure)));
