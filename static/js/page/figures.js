// What every live figure needs: its element, its data, and the game in that data.
import { replay } from '../record.js';
import * as Keep from './keep.js';
import * as Stills from './stills.js';
import * as Taps from './taps.js';
/** @import { Game } from '../rules.js' */
/** @import { Live } from './keep.js' */

/**
 * Calls start for each figure of a kind that has come with a game to bring to life, and keeps its state from then on.
 * @template T
 * @param {string} kind
 * @param {(figure: HTMLElement) => Live<T> | undefined} start It returns nothing for a figure that has no state.
 */
export function each(kind, start) {
  for (const figure of document.querySelectorAll(`figure.kind-${kind}`)) {
    if (!part(figure, 'game')) continue;
    const basis = () => record(figure) + [...Stills.of(figure).children].map((child) => child.matches('figcaption') || child.outerHTML);
    try {
      Keep.hold(figure, basis, start(/** @type {HTMLElement} */ (figure)));
    } catch (error) {
      reportError(error); // they all share one script, and the others must still start
    }
  }
}

/**
 * Finds a part that the build is known to have written.
 * @template {HTMLElement} [T=HTMLInputElement]
 * @param {Element} figure
 * @param {string} name
 * @returns {T}
 */
export function part(figure, name) {
  return /** @type {T} */ (figure.querySelector(`[data-part="${name}"]`));
}

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
export function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @type {(figure: Element) => string} */
function record(figure) {
  // A game with moves is shared by the page's figures, each of which names its record.
  const own = part(figure, 'game');
  const name = own.getAttribute('value');
  return (name ? document.querySelector(`script[data-record="${CSS.escape(name)}"]`) : own)?.textContent ?? '';
}

/** @type {(figure: Element) => Game} */
export const game = (figure) => replay(JSON.parse(record(figure)));

/**
 * Writes in a part. With no words, the part goes back to those that the build gave it.
 * @type {(figure: Element, name: string, html: string | false) => void}
 */
export function say(figure, name, html) {
  part(figure, name).innerHTML = html || part(Stills.of(figure), name).innerHTML;
}

/**
 * Gives a figure other words after its number. With none, it gets its own caption back.
 * @type {(figure: Element, html: string | false) => void}
 */
export function recaption(figure, html) {
  const [caption, own] = [figure, Stills.of(figure)].map((version) => version.querySelector(':scope > figcaption'));
  if (caption && own) caption.innerHTML = html ? `${own.firstElementChild?.outerHTML} ${html}` : own.innerHTML;
}

/** @type {(element: Element) => boolean} */
export function inSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Scrolls no further than it takes to show some elements. If they do not all fit, the last wins.
 * @param {...Element} elements
 */
export function reveal(...elements) {
  const before = scrollY;
  for (const element of elements) element.scrollIntoView({ block: 'nearest' });
  if (scrollY !== before) Taps.noteScroll();
}

/** @param {Element} element */
export function bringToTop(element) {
  const before = scrollY;
  element.scrollIntoView();
  if (scrollY !== before) Taps.noteScroll();
}

/**
 * Runs an action once, when an element first meets a test as the reader scrolls.
 * @type {(element: Element, test: (entry: IntersectionObserverEntry) => boolean, action: () => unknown) => void}
 */
function when(element, test, action) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(test)) return;
    observer.disconnect();
    action();
  }, { threshold: [0.2, 0.5, 0.8, 0.9] });
  observer.observe(element);
}

/** @type {(element: Element, action: () => unknown) => void} It waits for most of the element, or for a screenful of it. */
export const whenSeen = (element, action) =>
  when(element, (entry) => entry.intersectionRatio >= 0.9 || entry.intersectionRect.height > 0.6 * innerHeight, action);

/** @type {(element: Element, action: () => unknown) => void} It waits for the element to start leaving by the top of the screen. */
export const whenPassed = (element, action) =>
  when(element, (entry) => entry.intersectionRatio > 0 && entry.intersectionRatio < 0.8 && entry.boundingClientRect.top < 0, action);

/**
 * Makes a change that may move an element, and scrolls to keep that where it was.
 * @type {(element: Element, change: () => void) => void}
 */
export function holding(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  const shift = element.getBoundingClientRect().top - top;
  if (shift) scrollBy(0, shift); // even by 0, it would stop a phone's glide
}

/**
 * Runs an action that reads a field. If it refuses what was typed, the reason appears in place.
 * @type {(field: HTMLInputElement, message: HTMLElement, action: () => void) => void}
 */
export function attempt(field, message, action) {
  message.textContent = '';
  field.removeAttribute('aria-invalid');
  try {
    action();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    message.textContent = error.message;
    field.setAttribute('aria-invalid', 'true');
    if (document.activeElement === field) reveal(message);
  }
}

/**
 * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
 * @type {(button: HTMLElement, able: boolean) => void}
 */
export const enable = (button, able) => button.setAttribute('aria-disabled', String(!able));

/** @type {(figure: Element, name: string, action: () => void) => void} */
export function onPress(figure, name, action) {
  const button = part(figure, name);
  button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
}

/**
 * Follows a tap, or a finger or a pressed mouse as it slides across. A finger that goes up or down scrolls the page instead.
 * @type {(element: HTMLElement, follow: (event: MouseEvent) => void) => void}
 */
export function onSlide(element, follow) {
  const LEAST_SLIDE = 6; // pixels
  /** @type {PointerEvent | undefined} */
  let down;
  let sliding = false;
  element.addEventListener('pointerdown', (event) => ([down, sliding] = [event, false]));
  // The window listens, because a mouse that slides may well leave the element.
  addEventListener('pointermove', (event) => {
    if (!down || !event.buttons) return;
    sliding ||= Math.abs(event.clientX - down.clientX) > Math.max(LEAST_SLIDE, Math.abs(event.clientY - down.clientY));
    if (sliding) follow(event);
  });
  element.addEventListener('click', follow);
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => (down = undefined));
}
