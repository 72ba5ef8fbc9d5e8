// A plot that stands alone.
/* global Figures, Plot */

Figures.each('measure', (figure) => new Plot(figure, Figures.once(() => Figures.game(figure))));
