// An exercise that asks for a move, and takes its answer on the board.
/* edition 2 */
/* global Drill, Figures */

Figures.each('exercise', (figure) => {
  const drill = new Drill(figure, Figures.game(figure), () => undefined);
  Figures.onPress(figure, 'next', () => drill.ask());
  drill.ask();
});
