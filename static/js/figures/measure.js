// A plot that stands alone.
import * as Figures from '../page/figures.js';
import { Plot } from '../plot/plot.js';

Figures.each('measure', (figure) => new Plot(figure, Figures.once(() => Figures.game(figure))));
