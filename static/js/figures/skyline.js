// Plays or scrubs a whole game, drawn by weight.
import * as Skyline from '../draw/skyline.js';
import * as Figures from '../page/figures.js';
import { Timeline } from '../timeline.js';
import * as Words from '../words.js';
/** @import { View } from '../timeline.js' */

// The film runs at a speed that would show the whole game in CRUISE_MS, and slows down for the ending.
const CRUISE_MS = 11000;
const BRAKING_MS = 2200;
const SLOWEST_MOVE_MS = 900;
const READABLE_MOVE_MS = 400;
const NUMBERS_MS = 120; // The numbers change only this often in play. They cost more than the picture, and must be read.
const ENDING_MOVES = 12;

Figures.each('skyline', (figure) => {
  /** @type {(name: string) => HTMLInputElement} */
  const part = (name) => Figures.part(figure, name);
  const slider = part('move');
  const length = Number(slider.max);
  const game = Figures.once(() => Figures.game(figure));
  const timeline = Figures.once(() => new Timeline(game()));
  const balances = 'balances' in part('readings').dataset;
  const replay = replayBeneath();
  let move = slider.valueAsNumber;
  let frame = 0; // This animation frame is awaited, while the game plays.
  /** @type {View | undefined} */
  let drawnView;

  /** A replay of the same game, such as a game's own page has, keeps in step with the skyline. */
  function replayBeneath() {
    const next = figure.nextElementSibling;
    const [ours, theirs] = [figure, next].map((one) => one && Figures.part(one, 'game')?.getAttribute('value'));
    return next?.matches('.kind-replay') && ours === theirs ? next : undefined;
  }

  /** @type {(target: number, withNumbers?: boolean) => void} */
  function show(target, withNumbers = true) {
    move = Math.max(0, Math.min(target, length));
    const { view, heights, measure, stones, balanced } = timeline().after(move);
    if (view === drawnView) {
      part('weights').querySelector('.is')?.setAttribute('d', Skyline.outline(heights));
    } else {
      drawnView = view;
      part('weights').innerHTML = Skyline.draw(view.start, heights);
      Figures.say(figure, 'ends', view.from > 0 && Words.skyline.closeup(view.from));
    }
    part('thumb').style.left = `${(100 * move) / length}%`;
    if (!withNumbers) return;
    const moment = { measure, startMeasure: game().startMeasure, p: game().pAfter(move), stones, balanced: balances ? balanced : null };
    part('readings').innerHTML = Skyline.readings(moment);
    if (part('digits')) part('digits').innerHTML = Skyline.digits(stones, Number(part('digits').dataset.room));
    part('count').textContent = Words.skyline.count(move, length);
    part('result').innerHTML = measure === 0n ? Words.skyline.result(move) : '';
    slider.value = String(move);
  }

  /** Tells the move in words, which would be a blur while the game runs fast. */
  function tell() {
    const told = move ? Words.move(game().turns[move - 1], game().factor) : '';
    const readings = [...part('readings').querySelectorAll('dt, dd')].map((cell) => cell.textContent);
    part('sentence').innerHTML = move === length && !game().over ? `${told} ${Words.replay.unfinished}` : told;
    slider.setAttribute('aria-valuetext', Words.skyline.spoken(move, readings));
    Figures.enable(part('back'), move > 0);
    Figures.enable(part('next'), move < length);
  }

  /** @type {(playing: boolean) => void} */
  function setPlaying(playing) {
    cancelAnimationFrame(frame);
    frame = 0;
    figure.classList.toggle('is-playing', playing);
    part('play').textContent = playing ? Words.replay.pause : Words.replay.play;
  }

  /** @type {(from: number) => void} */
  function play(from) {
    pick(from); // The first showing is slow, and must not count against the clock.
    setPlaying(true);
    let position = move;
    let then = performance.now();
    let numbered = then;
    const step = () => {
      const now = performance.now();
      const msPerMove = Math.min(SLOWEST_MOVE_MS, Math.max(CRUISE_MS / length, BRAKING_MS / (length - position)));
      position += Math.min(now - then, NUMBERS_MS) / msPerMove;
      then = now;
      if (position >= length) return pick(length);
      if (Math.floor(position) !== move) {
        if (now - numbered >= NUMBERS_MS) numbered = now;
        show(Math.floor(position), numbered === now);
        if (numbered === now && replay && replay.getBoundingClientRect().top < innerHeight) leadReplay();
        if (msPerMove >= READABLE_MOVE_MS) tell();
        else if (part('sentence').hasChildNodes()) part('sentence').textContent = '';
      }
      frame = requestAnimationFrame(step);
    };
    frame = requestAnimationFrame(step);
  }

  /** @type {(target: number) => void} */
  function rest(target) {
    setPlaying(false);
    show(target);
    tell();
  }

  /** @type {(target: number) => void} */
  function pick(target) {
    rest(target);
    leadReplay();
  }

  function leadReplay() {
    const theirs = replay && Figures.part(replay, 'move');
    if (!theirs) return;
    theirs.value = String(move);
    theirs.dispatchEvent(new Event('input'));
  }

  const pause = () => frame && pick(move);

  Figures.onPress(figure, 'play', () => (frame ? pause() : play(move < length ? move : 0)));
  Figures.onPress(figure, 'ending', () => play(length - Math.min(ENDING_MOVES, Math.ceil(length / 2))));
  Figures.onPress(figure, 'back', () => pick(move - 1));
  Figures.onPress(figure, 'next', () => pick(move + 1));
  slider.addEventListener('input', () => pick(slider.valueAsNumber));
  // A slider's own thumb is a small target, and on an iPhone the only one. Here the whole picture takes a finger.
  Figures.onSlide(part('scrubber'), ({ clientX }) => {
    const { left, width } = part('rail').getBoundingClientRect();
    pick(Math.round((length * (clientX - left)) / width));
  });
  part('scrubber').addEventListener('click', () => slider.focus({ preventScroll: true }));
  replay?.addEventListener('moved', (event) => {
    const { detail } = /** @type {CustomEvent<number>} */ (event);
    if (detail !== move) rest(detail);
  });
  addEventListener('pagehide', pause);
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause()).observe(figure);

  return { state: () => move, draw: rest };
});
