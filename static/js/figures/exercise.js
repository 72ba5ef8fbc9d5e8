// An exercise that asks for a move, and takes its answer on the board.
import * as Figures from '../page/figures.js';
import { Drill } from '../table/drill.js';

Figures.each('exercise', (figure) => {
  const drill = new Drill(figure, Figures.game(figure), () => undefined);
  Figures.onPress(figure, 'next', () => drill.ask());
  drill.ask();
  return { state: () => drill.save(), draw: (saved) => drill.restore(saved) };
});
