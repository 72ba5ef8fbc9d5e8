// The reader's hand in a game: choosing stones on the board by pointer or touch, or in the form.
/* edition 2 */
/* global Board, Figures, Piles, Words */
/* exported Hand */

class Hand {
  /**
   * @param {HTMLElement} figure
   * @param {() => Game | null} game the game, when it is the reader's turn
   * @param {(move: Move) => void} onMove
   */
  constructor(figure, game, onMove) {
    this.board = Figures.part(figure, 'board');
    this.pile = Figures.part(figure, 'pile');
    this.amount = Figures.part(figure, 'amount');
    this.message = Figures.part(figure, 'move-message');

    /** @type {(move: Move) => void} */
    const play = (move) => {
      this.amount.value = '1';
      onMove(move);
    };
    /** @type {(all: boolean) => void} */
    const submit = (all) => {
      const current = game();
      if (!current) return;
      this.reset(null);
      const badPile = !(current.weights[this.pile.valueAsNumber - 1] > 0n);
      Figures.attempt(badPile ? this.pile : this.amount, this.message, () => play(this.read(current, all)));
    };
    Figures.part(figure, 'move').addEventListener('submit', (event) => {
      event.preventDefault();
      submit(false);
    });
    Figures.onPress(figure, 'all', () => submit(true));

    this.board.addEventListener('pointermove', (event) => this.light(game() && Hand.stoneAt(event)));
    this.board.addEventListener('pointerleave', () => this.light(null));
    this.board.addEventListener('click', (event) => {
      const current = game();
      const stone = Hand.stoneAt(event);
      const slice = current && Hand.barAt(event, current);
      if (current && stone) play(stone);
      if (!slice) return;
      // A bar is too coarse to aim at, so a click on it only fills in the form.
      this.suggest(slice, current);
      Figures.part(figure, 'status').innerHTML = Words.play.confirm(slice);
    });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Move | null} the stone under the pointer, with all those above it
   */
  static stoneAt(event) {
    const { dataset, parentElement } = /** @type {HTMLElement} */ (event.target);
    const pile = parentElement?.closest('.pile')?.getAttribute('data-pile');
    return dataset.take ? { pile: Number(pile), take: BigInt(dataset.take) } : null;
  }

  /**
   * @param {MouseEvent} event
   * @param {Game} game
   * @returns {Move | null} the part of a bar or of the skyline that is above the pointer
   */
  static barAt(event, game) {
    const area = /** @type {Element} */ (event.target).closest('.tower, .skyline');
    if (!area) return null;
    const box = area.getBoundingClientRect();
    const piles = game.piles();
    const across = (event.clientX - box.left) / box.width;
    const pile = Number(area.closest('.pile')?.getAttribute('data-pile') ?? Math.floor(across * piles.length));
    if (!piles[pile]) return null;
    const top = Board.scale({ piles, factor: game.factor, turn: game.turns.at(-1) });
    const thousandthsUp = Math.max(0, Math.round((1000 * (box.bottom - event.clientY)) / box.height));
    const leave = (top * BigInt(thousandthsUp)) / 1000n;
    return { pile, take: leave < piles[pile] ? piles[pile] - leave : 1n };
  }

  /**
   * Reads the form, and throws a RangeError for the reader if its move is not legal.
   * @param {Game} game
   * @param {boolean} all
   * @returns {Move}
   */
  read(game, all) {
    const pile = this.pile.valueAsNumber - 1;
    const piles = game.start.length;
    if (!Number.isInteger(pile) || pile < 0 || pile >= piles) throw new RangeError(Words.refusal.noSuchPile(piles));
    const size = game.size(pile);
    if (size === 0n) throw new RangeError(Words.refusal.emptyPile(pile));
    const typed = this.amount.value.trim();
    const take = all || typed.toLowerCase() === Words.play.all ? size : Piles.amount(typed || '0');
    if (take < 1n || take > size) throw new RangeError(Words.refusal.badAmount(pile, size));
    return { pile, take };
  }

  /**
   * Clears any complaint and, given a game, keeps the form on a pile that holds stones.
   * @param {Game | null} game
   */
  reset(game) {
    this.message.textContent = '';
    for (const field of [this.pile, this.amount]) field.removeAttribute('aria-invalid');
    if (!game) return;
    const kept = game.weights[this.pile.valueAsNumber - 1] > 0n;
    if (!kept) this.pile.value = String(game.weights.findIndex((weight) => weight > 0n) + 1);
    this.pile.max = String(game.start.length);
  }

  /**
   * Puts a move in the form, for the reader to confirm.
   * @param {Move} move
   * @param {Game} game
   */
  suggest(move, game) {
    this.reset(null);
    this.pile.value = String(move.pile + 1);
    this.amount.value = String(move.take);
    this.light(move);

    this.board.querySelector('.slice')?.remove();
    const top = Board.scale({ piles: game.piles(), factor: game.factor, turn: game.turns.at(-1) });
    const bottom = Board.percent(game.size(move.pile) - move.take, top);
    const height = Board.percent(move.take, top);
    const tower = this.board.querySelector(`[data-pile="${move.pile}"] .tower`);
    tower?.insertAdjacentHTML('beforeend', `<i class="slice" style="bottom:${bottom}%;height:${height}%"></i>`);
  }

  /**
   * Lights the stones that a move would take.
   * @param {Move | null} move
   */
  light(move) {
    for (const stone of this.board.querySelectorAll('.stone')) {
      const inPile = Number(stone.closest('.pile')?.getAttribute('data-pile')) === move?.pile;
      stone.classList.toggle('chosen', inPile && BigInt(stone.getAttribute('data-take') ?? 0) <= move.take);
    }
  }
}
