// Keeps what a reader has done to each figure, for each entry in the browser's history.
//
// An entry names a visit to a page, and a figure's state is stored by visit. A new visit starts from how the
// page was last left. A link within the page carries the visit on, so Back from a footnote takes back no move.
import { Shelf } from './shelf.js';

/**
 * A live figure. Its fields and folds are kept for it, and are put back before it is drawn.
 * @template T plain data, for JSON
 * @typedef {{state?: () => T, draw: (state: T) => void}} Live
 */
/** @typedef {{holder: Element, shelf: Shelf, fresh: string, read: () => string, write: (state: string) => void}} Held */

const SETTLE_MS = 500;
// A host gives one page for /, /index and /index.html.
const page = location.pathname.replace(/\.html$/, '').replace(/\/index$/, '/');

/** @type {Held[]} */
const held = [];
/** @type {Element | undefined} the page, or one chapter of the one-file copy */
let shown;
let visit = '';
let returning = false;
let timer = 0;

const inSight = () => held.filter(({ holder }) => shown?.contains(holder));

/** @type {(control: Element) => 'open' | 'checked' | 'value'} */
const valueOf = (control) => (control.matches('details') ? 'open' : control.matches('[type="checkbox"]') ? 'checked' : 'value');

/**
 * Keeps a figure, or what unfolds in an article outside its figures.
 * @template T
 * @param {Element} holder
 * @param {() => string} basis what its state rests on; if the site is rebuilt with another, the state is dropped
 * @param {Live<T>} [live]
 */
export function hold(holder, basis, live) {
  const controls = [...holder.querySelectorAll('details, input, select')].filter((control) => control.closest('figure, article') === holder);
  const read = () => JSON.stringify([controls.map((control) => Reflect.get(control, valueOf(control))), live?.state?.()]);
  /** @param {string} text */
  function write(text) {
    const [values, state] = JSON.parse(text);
    controls.forEach((control, i) => Reflect.set(control, valueOf(control), values[i]));
    live?.draw(state);
  }
  const one = { holder, shelf: new Shelf(`${page} ${holder.id}`, basis), fresh: read(), read, write };
  held.push(one);
  if (shown?.contains(holder)) restore(one);
}

/** @param {Held} one */
function restore({ shelf, fresh, read, write }) {
  const state = (returning ? shelf.get(visit) : shelf.latest()) ?? fresh;
  try {
    if (state !== read()) write(state);
  } catch {
    write(fresh);
  }
}

function store() {
  for (const { shelf, fresh, read } of inSight()) {
    const state = read();
    if (state !== fresh || shelf.latest()) shelf.put(visit, state);
  }
}

/** @param {string} [name] */
function enter(name = String(Math.random())) {
  visit = name;
  history.replaceState({ ...history.state, visit }, '');
}

/**
 * Follows the history to its present entry.
 * @param {Element} part what that entry shows
 */
export function arrive(part) {
  store();
  const [named, left] = [history.state?.visit, visit];
  returning = Boolean(named);
  enter(named ?? (part === shown ? visit : undefined));
  shown = part;
  if (visit !== left) inSight().forEach(restore);
}

/** Makes the present entry a visit of its own, so that Back returns to the figures as they are now. */
export function branch() {
  store();
  enter();
}

addEventListener('pagehide', store);
document.addEventListener('visibilitychange', store); // a phone may end a hidden tab without a word
// And so may a crash.
for (const name of ['click', 'keyup']) {
  addEventListener(name, () => {
    clearTimeout(timer);
    timer = window.setTimeout(store, SETTLE_MS);
  });
}
