// A plot that stands alone.
/* edition 2 */
/* global Figures, Plot */

Figures.each('measure', (figure) => new Plot(figure, Figures.once(() => Figures.game(figure))));
