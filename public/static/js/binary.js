// The binary columns that a reader edits.
/* edition 2 */
/* global Board, Columns, Figures, Game, Piles, Rules, Words */

Figures.each('binary', (figure) => {
  const { start, factor } = Figures.game(figure);
  const field = Figures.part(figure, 'piles');
  const message = Figures.part(figure, 'message');
  const table = Figures.part(figure, 'columns');
  let piles = start;
  // Spare columns stay in place, so that doubling moves the digits and not the table.
  let width = 0;

  /** @type {(next: bigint[], options?: {slid?: boolean, typed?: boolean, news?: string}) => void} */
  function show(next, { slid = false, typed = false, news = '' } = {}) {
    width = Math.max(width, Rules.bitLength(Board.largest(piles)) + 1);
    piles = next;
    if (!typed) Figures.attempt(field, message, () => (field.value = Piles.write(piles)));
    table.innerHTML = Columns.draw({ piles, factor }, { width, advise: true, slid });
    Figures.part(figure, 'advice').innerHTML = `${news} ${Words.advice(piles, factor)}`;
    Figures.enable(Figures.part(figure, 'double'), Board.largest(piles) > 0n);
    Figures.enable(Figures.part(figure, 'win'), Rules.nimSumDecides(piles, factor) && Rules.nimSum(piles) !== 0n);
  }

  field.addEventListener('input', () => {
    Figures.attempt(field, message, () => show(Piles.parse(field.value), { typed: true }));
  });

  table.addEventListener('click', (event) => {
    const cell = /** @type {Element} */ (event.target).closest('tr[data-pile] td');
    if (!cell) return;
    const pile = Number(cell.parentElement?.dataset.pile);
    const bit = 1n << BigInt(cell.querySelector('span')?.dataset.column ?? 0);
    show(piles.map((size, i) => (i === pile ? size ^ bit : size)));
  });

  Figures.onPress(figure, 'double', () => {
    show(piles.map((size) => size * 2n), { slid: true, news: Words.binary.doubled });
  });

  Figures.onPress(figure, 'win', () => {
    const move = Rules.balancingMove(piles);
    if (!move) return;
    const game = new Game(piles, factor);
    const grew = game.play(move).exploded && !game.over && factor > 1;
    show(game.piles(), { slid: grew && factor === 2, news: grew ? Words.binary.emptied(move.pile) : '' });
  });

  Figures.onPress(figure, 'reset', () => {
    [piles, width] = [start, 0];
    show(start);
  });
});
