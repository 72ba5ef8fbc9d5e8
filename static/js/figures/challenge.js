// Copies the link to a position, for the reader to pass on.
import * as Figures from '../page/figures.js';
import * as Address from '../table/address.js';

Figures.each('challenge', (figure) => {
  const link = Figures.part(figure, 'address').querySelector('a')?.getAttribute('href') ?? '';
  Figures.onPress(figure, 'link', () => Address.copy(figure, { piles: Figures.game(figure).start, seat: 'first' }, link));
  return undefined;
});
