// A position for the reader to play, and then to pass on by a link.
import * as Figures from '../page/figures.js';
import * as Address from '../table/address.js';
import { Duel } from '../table/duel.js';

Figures.each('challenge', (figure) => {
  const duel = new Duel(figure);
  const link = Figures.part(figure, 'address').querySelector('a')?.getAttribute('href') ?? '';
  Figures.onPress(figure, 'link', () => Address.copy(figure, { piles: duel.ownStart, seat: 'first' }, link));
  duel.carryOn();
  return { state: () => duel.save(), draw: (saved) => duel.restore(saved) };
});
