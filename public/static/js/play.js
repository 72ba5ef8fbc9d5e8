// A game against a perfect opponent.
/* edition 2 */
/* global Board, Columns, Figures, Game, Hand, Plot, Rules, Setup, Words */

Figures.each('play', (figure) => {
  const THINKING_MS = 900;
  /** @type {(name: string) => HTMLElement} */
  const part = (name) => Figures.part(figure, name);

  let game = Figures.game(figure);
  let readerStarts = true;
  /** @type {number[]} how long the game was at each of the reader's decisions */
  let decisions = [];
  let timer = 0;
  let rushing = false;

  const readerToMove = () => !game.over && (game.turns.length % 2 === 0) === readerStarts;
  const plot = new Plot(figure, () => game);
  const hand = new Hand(figure, () => (readerToMove() && !rushing ? game : null), (move) => {
    decisions.push(game.turns.length);
    game.play(move);
    carryOn();
  });

  /** @returns {string} */
  function status() {
    const moves = game.turns.length;
    const recent = game.turns.slice(readerToMove() || game.over ? -2 : -1).map((turn) => Words.move(turn, game.factor));
    let next = readerToMove() ? Words.play.yourMove(moves + 1) : Words.play.thinking(moves + 1);
    if (game.over) next = Words.play.over((moves % 2 === 1) === readerStarts, moves);
    return `${recent.join(' ')} <b>${next}</b>`;
  }

  function draw() {
    const scene = { piles: game.piles(), factor: game.factor, turn: game.turns.at(-1) };
    const free = readerToMove() && !rushing;
    figure.classList.toggle('is-moving', !rushing);
    figure.classList.toggle('is-waiting', !free);
    figure.classList.toggle('as-beta', !readerStarts);
    part('board').innerHTML = Board.draw(scene);
    // The columns change height, which would move the Stop button from under the pointer.
    if (part('columns') && !rushing) part('columns').innerHTML = Columns.draw(scene);
    part('status').innerHTML = rushing ? `<b>${Words.play.rushing(game.turns.length)}</b>` : status();
    part('status').setAttribute('aria-live', rushing ? 'off' : 'polite');
    part('advice').innerHTML = '';
    part('tally').innerHTML = Words.measureIs(game.measure);
    part('rush').textContent = rushing ? Words.play.stop : Words.play.rush;
    for (const name of ['take', 'all', 'hint']) Figures.enable(part(name), free);
    Figures.enable(part('rush'), !game.over);
    Figures.enable(part('undo'), decisions.length > 0);
    if (free) hand.reset(game);
    plot.redraw();
  }

  /**
   * Runs a step that needs perfect play, which with some factors means a search that may give up.
   * @type {(step: () => void) => void}
   */
  function think(step) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rushing = false;
      draw();
      part('status').textContent = Words.play.tooLarge(game.factor);
    }
  }

  /** Draws the game, and lets the opponent answer if it is its turn. */
  function carryOn() {
    clearTimeout(timer);
    rushing = false;
    draw();
    if (game.over || readerToMove()) return;
    timer = window.setTimeout(() => think(() => {
      game.play(game.perfect());
      draw();
    }), THINKING_MS);
  }

  /** Empties the largest pile for the reader, turn after turn, in slices that keep the page awake. */
  function rush() {
    const stop = performance.now() + 40;
    while (!game.over && performance.now() < stop) game.play(readerToMove() ? game.largest() : game.perfect());
    rushing = !game.over;
    draw();
    if (rushing) timer = window.setTimeout(() => think(rush));
  }

  function hint() {
    const scene = { piles: game.piles(), factor: game.factor };
    const move = Rules.winningMove(scene.piles, game.factor);
    const words = Words.hint(scene.piles, game.factor, move);
    const table = Columns.draw(scene, { advise: true });
    if (part('columns')) {
      part('columns').innerHTML = table;
      part('advice').innerHTML = `<p>${words}</p>`;
    } else {
      part('advice').innerHTML = `<p>${Words.play.method} ${words}</p><div class="scroll">${table}</div>`;
    }
    if (move) hand.suggest(move, game);
  }

  /** @type {(piles: bigint[], readerFirst: boolean) => void} */
  function start(piles, readerFirst) {
    [game, readerStarts, decisions] = [new Game(piles, game.factor), readerFirst, []];
    carryOn();
  }

  Figures.onPress(figure, 'hint', () => think(hint));
  Figures.onPress(figure, 'again', () => start(game.start, readerStarts));
  Figures.onPress(figure, 'undo', () => {
    const length = decisions.pop() ?? 0;
    while (game.turns.length > length) game.undo();
    carryOn();
  });
  Figures.onPress(figure, 'rush', () => {
    if (rushing) return carryOn();
    clearTimeout(timer);
    return think(() => {
      if (!readerToMove()) game.play(game.perfect());
      if (!game.over) decisions.push(game.turns.length);
      rush();
    });
  });
  Setup.attach(figure, start);
});
