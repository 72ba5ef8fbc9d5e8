// A plot that stands alone.
import * as Figures from '../page/figures.js';
import { Plot } from '../plot/plot.js';

Figures.each('measure', (figure) => {
  const plot = new Plot(figure, Figures.once(() => Figures.game(figure)));
  return { state: () => plot.save(), draw: (saved) => plot.restore(saved) };
});
