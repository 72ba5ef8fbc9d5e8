// Steps, scrubs or plays through a sample game, with every picture following.
import * as Bars from '../draw/bars.js';
import * as Board from '../draw/board.js';
import * as Columns from '../draw/columns.js';
import * as Halves from '../draw/halves.js';
import * as Figures from '../page/figures.js';
import { Plot } from '../plot/plot.js';
import { Game } from '../rules.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';

Figures.each('replay', (figure) => {
  const slider = Figures.part(figure, 'move');
  const sentence = Figures.part(figure, 'sentence');
  const panel = sentence.closest('.panel') ?? figure; // a strip of still frames may stand before it
  const length = Number(slider.max);
  const record = Figures.once(() => Figures.game(figure));
  const table = Figures.once(() => new Game(record().start, record().factor));
  const plot = Figures.part(figure, 'plot') && new Plot(figure, record, (move) => holdingPlot(() => pick(move)));
  let timer = 0;

  /** @type {(name: string, picture: () => string) => void} */
  function redraw(name, picture) {
    const view = Figures.part(panel, name);
    if (view) view.innerHTML = picture();
  }

  /**
   * The pictures over the plot change height from move to move.
   * @type {(change: () => void) => void}
   */
  const holdingPlot = (change) => Figures.holding(plot.element, change);

  /** @type {(move: number) => void} */
  function show(move) {
    const box = plot?.element.getBoundingClientRect();
    const watchingPlot = box && figure.getBoundingClientRect().top < 0 && box.top < innerHeight / 2 && box.bottom > 0;
    if (watchingPlot) holdingPlot(() => draw(move));
    else draw(move);
  }

  /** @type {(target: number) => void} */
  function draw(target) {
    const move = Math.max(0, Math.min(target, length));
    const game = table();
    while (game.turns.length > move) game.undo();
    while (game.turns.length < move) game.play(record().turns[game.turns.length]);

    const { factor, start } = game;
    const scene = { piles: game.piles(), factor, turn: game.turns[move - 1] };
    const startStone = BigInt(factor) ** BigInt(record().pAfter(0));
    const slid = factor === 2 && scene.turn?.exploded && !game.over;
    figure.classList.add('is-moving');
    redraw('board', () => Board.draw(scene));
    redraw('bars', () => Bars.draw(scene, Board.largest(start) * startStone));
    redraw('halves', () => Halves.draw(scene, Board.largest(start) * startStone, record().pAfter(0)));
    redraw('columns', () => Columns.draw(scene, { slid, width: Rules.bitLength(Board.largest(start)) + 1 }));
    // The two boards come before a reader has met M.
    const told = Figures.part(panel, 'halves') ? Words.plot.tell(scene.turn, factor) : Words.tell(scene.turn, game.startMeasure, factor);
    sentence.innerHTML = plot?.shows('stones') ? `${told} ${Words.plot.stones(record().stonesAfter(move))}` : told;
    if (move === length && !game.over) sentence.append(` ${Words.replay.unfinished}`);
    slider.value = String(move);
    Figures.part(figure, 'count').textContent = Words.number(move);
    Figures.enable(Figures.part(figure, 'back'), move > 0);
    Figures.enable(Figures.part(figure, 'next'), move < length);
    plot?.follow(move);
    figure.dispatchEvent(new CustomEvent('moved', { detail: move }));
  }

  /** @type {(playing: boolean) => void} */
  function setPlaying(playing) {
    clearInterval(timer);
    // A short game goes at reading speed, and a long one takes half a minute.
    const delay = Math.max(100, Math.min(1600, 40000 / length));
    const stride = Math.ceil(length / 300);
    timer = playing ? window.setInterval(() => {
      show(slider.valueAsNumber + stride);
      if (slider.valueAsNumber === length) setPlaying(false);
    }, delay) : 0;
    Figures.part(figure, 'play').textContent = playing ? Words.replay.pause : Words.replay.play;
    sentence.setAttribute('aria-live', playing && delay < 1600 ? 'off' : 'polite');
  }

  /** @type {(move: number) => void} */
  function pick(move) {
    setPlaying(false);
    show(move);
  }

  slider.addEventListener('input', () => pick(slider.valueAsNumber));
  Figures.onPress(figure, 'back', () => pick(slider.valueAsNumber - 1));
  Figures.onPress(figure, 'next', () => pick(slider.valueAsNumber + 1));
  Figures.onPress(figure, 'play', () => {
    if (!timer) show(slider.valueAsNumber === length ? 0 : slider.valueAsNumber + 1);
    setPlaying(!timer && slider.valueAsNumber < length);
  });
  plot?.mark(slider.valueAsNumber);
  return {
    state: () => plot?.save(),
    draw(saved) {
      setPlaying(false);
      draw(slider.valueAsNumber);
      figure.classList.remove('is-moving');
      plot?.restore(saved);
    },
  };
});
