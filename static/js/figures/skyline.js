// Plays or scrubs a whole game, drawn by weight.
import * as Skyline from '../draw/skyline.js';
import * as Figures from '../page/figures.js';
import * as Motion from '../table/motion.js';
import { Timeline } from '../timeline.js';
import * as Words from '../words.js';
/** @import { View } from '../timeline.js' */

// The film runs at a speed that would show the whole game in CRUISE_MS, and slows down towards the end.
const CRUISE_MS = 9000;
const BRAKING_MS = 1100;
const SLOWEST_MOVE_MS = 900;
const READABLE_MOVE_MS = 800;
const NUMBERS_MS = 120; // The numbers change only this often in play. They cost more than the picture, and must be read.
// The ending is played slowly enough to read each of its moves.
const ENDING_MOVES = 8;
const ENDING_MOVE_MS = 2000;

Figures.each('skyline', (figure) => {
  /** @type {(name: string) => HTMLInputElement} */
  const part = (name) => Figures.part(figure, name);
  const slider = part('move');
  const length = Number(slider.max);
  const game = Figures.once(() => Figures.game(figure));
  const timeline = Figures.once(() => new Timeline(game()));
  const replay = replayBeneath();
  let move = 0;
  let begun = false; // It has been played or scrubbed, so it does not start by itself.
  let frame = 0; // This animation frame is awaited, while the game plays.
  /** @type {View | undefined} */
  let magnified;

  /** A replay of the same game, such as a game's own page has, keeps in step with the skyline. */
  function replayBeneath() {
    const next = figure.nextElementSibling;
    const [ours, theirs] = [figure, next].map((one) => one && Figures.part(one, 'game')?.getAttribute('value'));
    return next?.matches('.kind-replay') && ours === theirs ? next : undefined;
  }

  /** @type {(name: string, heights: number[]) => void} */
  const outline = (name, heights) => part(name).querySelector('.is')?.setAttribute('d', Skyline.outline(heights));

  /** @type {(target: number, withNumbers?: boolean) => void} */
  function show(target, withNumbers = true) {
    move = Math.max(0, Math.min(target, length));
    const { whole } = timeline();
    const isOver = move === length && game().over;
    const closeup = isOver ? undefined : timeline().closeupAt(move);
    outline('weights', whole.after(move));
    if (closeup !== magnified) part('lens').innerHTML = closeup ? Skyline.lens(closeup, whole) : '';
    magnified = closeup;
    if (closeup) outline('lens', closeup.after(move));
    part('thumb').style.left = `${(100 * move) / length}%`;
    if (!withNumbers) return;
    part('stones').innerHTML = Skyline.count(game().stonesAfter(move));
    part('count').textContent = Words.skyline.count(move, length);
    part('result').innerHTML = isOver ? Words.skyline.result(move) : '';
    slider.value = String(move);
    Figures.enable(part('back'), move > 0);
    Figures.enable(part('next'), move < length);
  }

  /** Tells the move in words, which would be a blur while the game runs fast. */
  function tell() {
    const { turns, factor, startMeasure, over } = game();
    const told = move ? Words.move(turns[move - 1], factor) : '';
    const measure = turns[move - 1]?.measure ?? startMeasure;
    part('sentence').innerHTML = move === length && !over ? `${told} ${Words.replay.unfinished}` : told;
    slider.setAttribute('aria-valuetext', Words.skyline.spoken(move, Skyline.summary(measure, startMeasure, game().stonesAfter(move))));
  }

  /** @type {(playing: boolean) => void} */
  function setPlaying(playing) {
    cancelAnimationFrame(frame);
    frame = 0;
    figure.classList.toggle('is-playing', playing);
    part('play').textContent = playing ? Words.replay.pause : Words.replay.play;
  }

  /** @type {(movesLeft: number) => number} */
  const cruising = (movesLeft) => Math.min(SLOWEST_MOVE_MS, Math.max(CRUISE_MS / length, BRAKING_MS / movesLeft));

  /** @type {(from: number, pace: typeof cruising) => void} The pace is the milliseconds for one move. */
  function play(from, pace) {
    pick(from); // The first showing is slow, and must not count against the clock.
    setPlaying(true);
    let position = move;
    let then = performance.now();
    let numbered = then;
    const step = () => {
      const now = performance.now();
      const msPerMove = pace(length - position);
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
    begun = true;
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

  Figures.onPress(figure, 'play', () => (frame ? pause() : play(move < length ? move : 0, cruising)));
  Figures.onPress(figure, 'ending', () => play(length - Math.min(ENDING_MOVES, Math.ceil(length / 2)), () => ENDING_MOVE_MS));
  Figures.onPress(figure, 'back', () => pick(move - 1));
  Figures.onPress(figure, 'next', () => pick(move + 1));
  slider.addEventListener('input', () => pick(slider.valueAsNumber));
  // A slider's own thumb is a small target, and on an iPhone the only one. Here the whole picture takes a finger.
  Figures.onSlide(part('scrubber'), ({ clientX }) => {
    const { left, width } = part('rail').getBoundingClientRect();
    pick(Math.round((length * (clientX - left)) / width));
    slider.focus({ preventScroll: true }); // The arrow keys then carry on from here.
  });
  replay?.addEventListener('moved', (event) => {
    const { detail } = /** @type {CustomEvent<number>} */ (event);
    if (detail !== move) rest(detail);
  });
  addEventListener('pagehide', pause);
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause()).observe(figure);

  // A film that starts by itself is not read out, until the reader takes it in hand.
  figure.addEventListener('focusin', () => part('sentence').setAttribute('aria-live', 'polite'));
  figure.addEventListener('pointerdown', () => part('sentence').setAttribute('aria-live', 'polite'));
  if (part('plot')) Figures.whenSeen(part('weights'), () => begun || Motion.calm.matches || play(0, cruising));

  return {
    state: () => (begun ? move : null),
    draw(saved) {
      rest(saved ?? 0);
      begun = saved !== null;
      if (!begun) Figures.say(figure, 'sentence', false);
    },
  };
});
