// Tells the move behind whichever column of a staircase the reader points at, taps or arrows to.
import * as Figures from '../page/figures.js';
import * as Words from '../words.js';

Figures.each('staircase', (figure) => {
  const game = Figures.once(() => Figures.game(figure));
  const picture = Figures.part(figure, 'stairs');
  const columns = [...picture.querySelectorAll('[data-move]')];
  let chosen = -1;

  /** @type {(index: number) => void} */
  function draw(index) {
    chosen = index;
    columns.forEach((column, i) => column.classList.toggle('chosen', i === index));
    const { turns, startMeasure, factor } = game();
    const move = Number(columns[index]?.getAttribute('data-move'));
    Figures.say(figure, 'sentence', index >= 0 && Words.tell(turns[move - 1], startMeasure, factor));
  }

  /** @type {(index: number) => void} */
  const choose = (index) => index !== chosen && columns[index] && draw(index);

  // A finger's events stay with the column that it first touched, so go by where it is.
  /** @type {(event: PointerEvent) => void} */
  const point = ({ clientX }) => choose(columns.findIndex((column) => clientX < column.getBoundingClientRect().right));
  picture.addEventListener('pointerdown', point);
  picture.addEventListener('pointermove', point);

  picture.tabIndex = 0;
  picture.addEventListener('keydown', (event) => {
    const index = { ArrowRight: chosen + 1, ArrowLeft: chosen - 1, Home: 0, End: columns.length - 1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(index);
  });
  return { state: () => chosen, draw };
});
