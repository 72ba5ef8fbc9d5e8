// Plays or scrubs a whole game, drawn by weight.
import * as Skyline from '../draw/skyline.js';
import * as Figures from '../page/figures.js';
import { Plot } from '../plot/plot.js';
import { Timeline } from '../timeline.js';
import * as Words from '../words.js';

const WHOLE_GAME_MS = 20000;
const SLOWEST_MOVE_MS = 900;
const NUMBERS_MS = 120; // between changes of the numbers in play, which cost more than the picture and must be read

Figures.each('skyline', (figure) => {
  /** @type {(name: string) => HTMLInputElement} */
  const part = (name) => Figures.part(figure, name);
  const slider = part('move');
  const length = Number(slider.max);
  const game = Figures.once(() => Figures.game(figure));
  const timeline = Figures.once(() => new Timeline(game()));
  const plot = part('plot') && new Plot(figure, game, pick);
  const msPerMove = Math.min(SLOWEST_MOVE_MS, WHOLE_GAME_MS / length);
  const balances = 'balances' in part('readings').dataset;
  let move = 0;
  let frame = 0; // the animation frame that is awaited, while the game plays

  /** @type {(target: number, withNumbers?: boolean) => void} */
  function show(target, withNumbers = true) {
    move = Math.max(0, Math.min(target, length));
    const { heights, measure, stones, balanced } = timeline().after(move);
    part('weights').querySelector('.is')?.setAttribute('d', Skyline.outline(heights));
    part('thumb').style.left = `${(100 * move) / length}%`;
    plot?.mark(move);
    if (!withNumbers) return;
    part('weights').querySelector('.left')?.setAttribute('d', Skyline.footprint(heights));
    const moment = { measure, startMeasure: game().startMeasure, p: game().pAfter(move), stones, balanced: balances ? balanced : null };
    part('readings').innerHTML = Skyline.readings(moment);
    if (part('digits')) part('digits').innerHTML = Skyline.digits(stones, Number(part('digits').dataset.room));
    part('count').textContent = Words.number(move);
    slider.value = String(move);
  }

  /** Tells the move in words, which would be a blur while the game runs. */
  function settle() {
    const turn = game().turns[move - 1];
    const told = Words.plot.tell(turn, game().factor);
    part('sentence').innerHTML = move === length && !game().over ? `${told} ${Words.replay.unfinished}` : told;
    slider.setAttribute('aria-valuetext', Words.skyline.spoken(move, [...part('readings').querySelectorAll('dt, dd')].map((cell) => cell.textContent)));
    Figures.enable(part('back'), move > 0);
    Figures.enable(part('next'), move < length);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    figure.classList.remove('is-playing');
    part('play').textContent = Words.replay.play;
  }

  function play() {
    const from = move === length ? 0 : move;
    show(from); // the first showing is slow, and must not count against the clock
    const began = performance.now();
    figure.classList.add('is-playing');
    part('play').textContent = Words.replay.pause;
    part('sentence').textContent = '';
    let numbered = began;
    const step = () => {
      const now = performance.now();
      const target = from + Math.floor((now - began) / msPerMove);
      if (target >= length) return pick(length);
      if (target !== move) {
        if (now - numbered >= NUMBERS_MS) numbered = now;
        show(target, numbered === now);
        if (msPerMove === SLOWEST_MOVE_MS) settle();
      }
      frame = requestAnimationFrame(step);
    };
    frame = requestAnimationFrame(step);
  }

  /** @param {number} target */
  function pick(target) {
    pause();
    show(target);
    settle();
  }

  Figures.onPress(figure, 'play', () => (frame ? pick(move) : play()));
  Figures.onPress(figure, 'back', () => pick(move - 1));
  Figures.onPress(figure, 'next', () => pick(move + 1));
  slider.addEventListener('input', () => pick(slider.valueAsNumber));
  // A slider's own thumb is a small target, and on an iPhone the only one. Here the whole picture takes a finger.
  Figures.onSlide(part('glance'), ({ clientX }) => {
    const { left, width } = part('glance').getBoundingClientRect();
    pick(Math.round((length * (clientX - left)) / width));
  });
  part('glance').addEventListener('click', () => slider.focus({ preventScroll: true }));
  addEventListener('pagehide', () => frame && pick(move));

  plot?.mark(0);
  return {
    state: () => ({ move, plot: plot?.save() }),
    draw(saved) {
      pick(saved.move);
      plot?.restore(saved.plot);
    },
  };
});
