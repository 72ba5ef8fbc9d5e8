// Shows bundles changing. The picture is already in its new state, so the reader never has to wait.
import * as Bundles from '../draw/bundles.js';
import * as Motion from '../table/motion.js';

/** @typedef {{x: number, y: number, width: number}} Spot The middle of something on the screen, and its width. */

const TRAVEL_MS = 550;
const BURST_MS = 550;
const DIVIDE_MS = 650;
const SLIDE_MS = 850;
const STAGGER_MS = 150;

/** @type {(element: Element) => Spot} */
function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

/** @type {(picture: Element) => Element[][]} */
function stonesIn(picture) {
  const rows = [...picture.querySelectorAll('.pile-row')];
  return (rows.length ? rows : [picture]).map((row) => [...row.querySelectorAll('.bundle i')]);
}

/** @type {(picture: Element, from: Spot, className: string, frames: Keyframe[], duration: number) => void} */
function ghost(picture, { x, y, width }, className, frames, duration) {
  Motion.flash(picture, `pebble ${className}`, new DOMRect(x - width / 2, y - width / 2, width, width), frames, { duration });
}

/**
 * Redraws, and moves each stone from where it was. A pile's stones keep their order, from the largest bundle down.
 * @param {HTMLElement} picture
 * @param {() => void} redraw
 * @param {object} [how]
 * @param {string} [how.side] The stones that have gone are lifted away in this player's colour.
 * @param {number} [how.factor] Each stone has become this many.
 * @param {(row: number, stone: number) => Element | null} [how.source] This is where a new stone comes from.
 * @param {number} [how.wait] The stones set out after this many milliseconds.
 */
export function regroup(picture, redraw, { side, factor = 1, source, wait = 0 } = {}) {
  Motion.finish(picture);
  const before = stonesIn(picture).map((stones) => stones.map(spotOf));
  redraw();
  if (Motion.calm.matches) return;
  const duration = factor > 1 ? 2 * TRAVEL_MS : TRAVEL_MS;
  /** @type {Set<Element>} */
  const forming = new Set();
  stonesIn(picture).forEach((stones, row) => {
    const lifted = [{ opacity: 1 }, { opacity: 1, offset: 0.55 }, { opacity: 0, translate: '0 -1.6rem' }];
    if (side) for (const spot of before[row].slice(stones.length)) ghost(picture, spot, `by-${side}`, lifted, wait + TRAVEL_MS);
    stones.forEach((stone, i) => {
      const to = spotOf(stone);
      const from = before[row][Math.floor(i / factor)] ?? spotOf(source?.(row, i) ?? stone);
      if (Math.hypot(from.x - to.x, from.y - to.y) < 1) return;
      const away = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      stone.animate({ transform: [away, 'none'] }, { duration, delay: wait, easing: 'ease-in-out', fill: 'backwards' });
      if (stone.parentElement) forming.add(stone.parentElement);
    });
  });
  // A bundle's outline, and the ties in its column, wait for its stones.
  picture.style.setProperty('--travel', `${wait + duration}ms`);
  for (const bundle of forming) {
    bundle.classList.add('forming');
    const column = [...bundle.closest('.places')?.children ?? []].findIndex((berth) => berth.contains(bundle));
    for (const berth of picture.querySelectorAll(`.pile-row .berth:nth-child(${column + 1})`)) berth.classList.add('retying');
  }
}

/**
 * Scatters the stones of an emptied pile from where they were, and then its star flares.
 * @type {(picture: Element, stones: Spot[]) => void}
 */
function burst(picture, stones) {
  stones.forEach((spot, i) => {
    const angle = (2 * Math.PI * (i + 0.6)) / stones.length;
    const frames = [{ opacity: 1 }, { opacity: 0, translate: `${70 * Math.cos(angle)}px ${55 * Math.sin(angle)}px`, scale: '0.5' }];
    ghost(picture, spot, 'blown', frames, BURST_MS);
  });
  picture.querySelector('.burst')?.animate({ scale: ['0.1', '3.2', '1'], rotate: ['-60deg', '0deg', '0deg'] }, { duration: 1.4 * BURST_MS, easing: 'ease-out' });
}

/**
 * A bundle starts at its old size. Its stones glow, and copies of them slide out to fill it.
 * @type {(bundle: Element, places: number, delay: number) => void}
 */
function divide(bundle, places, delay) {
  const stones = [...bundle.querySelectorAll('i')];
  if (!stones.length) return;
  const timing = /** @type {const} */ ({ duration: DIVIDE_MS, delay, easing: 'ease-in-out', fill: 'backwards' });
  const style = getComputedStyle(bundle);
  const [stone, fire] = ['--stone', '--explosion'].map((name) => style.getPropertyValue(name));
  const pitch = parseFloat(style.gridTemplateColumns);
  const old = stones.length >> places;
  const [corner, oldCorner] = [stones.length, old].map((size) => Bundles.spot(size - 1));
  const [wider, taller] = [(corner.x - oldCorner.x) * pitch, (corner.y - oldCorner.y) * pitch];
  const { width, height } = style;
  bundle.animate({ width: [`calc(${width} - ${wider}px)`, width], height: [`calc(${height} - ${taller}px)`, height] }, timing);
  stones.forEach((one, i) => {
    const [to, from] = [i, i % old].map(Bundles.spot);
    one.animate({ translate: [`${(from.x - to.x) * pitch + wider / 2}px ${(from.y - to.y) * pitch + taller / 2}px`, '0 0'] }, timing);
    one.animate({ backgroundColor: [stone, fire, fire, fire, stone] }, { duration: DIVIDE_MS + SLIDE_MS, delay: delay - STAGGER_MS });
  });
}

/**
 * Redraws a board whose piles have been multiplied. By a power of two, each column slides left as a whole,
 * with its ties on. By any other factor, the bundles come apart.
 * @param {HTMLElement} picture
 * @param {() => void} redraw
 * @param {{factor: number, places: number}} growth The bundles slide so many places, or 0 if they do not.
 * @returns {number} how many milliseconds that takes to watch
 */
export function multiply(picture, redraw, { factor, places }) {
  Motion.finish(picture);
  const columnsOf = () => [...picture.querySelectorAll('.sizes-row .places > *')].map(spotOf).reverse();
  const was = columnsOf();
  const blown = [...picture.querySelectorAll('.target :is(.bundle i, .bit1)')].map(spotOf);
  const wait = blown.length ? BURST_MS : 2 * STAGGER_MS;
  if (places) redraw();
  else regroup(picture, redraw, { factor, wait });
  if (Motion.calm.matches) return 0;
  if (blown.length) burst(picture, blown);
  if (!places) return wait + 2 * TRAVEL_MS;

  const columns = columnsOf();
  // A board that has gained a column has drawn the others closer, so the bundles first follow them there.
  const settling = columns.length > was.length ? 2 * STAGGER_MS : 0;
  const leaving = wait + settling + DIVIDE_MS / 3;
  for (const row of picture.querySelectorAll('.pile-row')) {
    [...row.querySelectorAll('.berth')].reverse().forEach((berth, place) => {
      const lag = (columns.length - 1 - place) * STAGGER_MS; // The leftmost goes first, so that none runs into another.
      const duration = leaving + lag + SLIDE_MS;
      if (place < places) return void berth.animate({ opacity: [0, 0, 0, 1] }, { duration });
      /** @type {(spots: Spot[]) => string} */
      const offset = (spots) => `${(spots[place - places] ?? columns[place - places]).x - columns[place].x}px`;
      berth.animate([
        { translate: offset(was), easing: 'ease-in-out' },
        { translate: offset(columns), offset: (wait + settling) / duration },
        { translate: offset(columns), offset: (leaving + lag) / duration, easing: 'cubic-bezier(0.5, 0, 0.2, 1.15)' },
        { translate: '0px' },
      ], { duration });
      const bundle = berth.querySelector('.bundle');
      if (bundle) divide(bundle, places, wait + settling + lag);
    });
  }
  return leaving + SLIDE_MS + STAGGER_MS;
}
