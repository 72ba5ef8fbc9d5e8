// The reader adds the piles 1, 2, 3, … one at a time, and sees where they pair off.
import * as Row from '../draw/row.js';
import * as Figures from '../page/figures.js';
/** @import { Live } from '../page/keep.js' */

/** @type {(figure: HTMLElement) => Live<number>} */
export function start(figure) {
  const picture = Figures.part(figure, 'row');
  let n = Row.FIRST;

  /** @param {number} next */
  function draw(next) {
    picture.classList.toggle('has-grown', next === n + 1);
    n = next;
    picture.innerHTML = Row.draw(n);
    Figures.say(figure, 'sentence', Row.verdict(n));
    Figures.enable(Figures.part(figure, 'more'), n < Row.LAST);
    Figures.enable(Figures.part(figure, 'again'), n > Row.FIRST);
  }

  Figures.onPress(figure, 'more', () => {
    draw(n + 1);
    // One scroll makes room for all the rows to come, so that the button does not creep away from the finger.
    if (picture.getBoundingClientRect().bottom > innerHeight) Figures.bringToTop(figure);
  });
  Figures.onPress(figure, 'again', () => draw(Row.FIRST));
  return { state: () => n, draw };
}
