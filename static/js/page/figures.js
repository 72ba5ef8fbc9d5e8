// What every live figure needs: its element, its data, and the game in that data.
import { replay } from '../record.js';
/** @import { Game } from '../rules.js' */

/**
 * Calls start for each figure of a kind that has come with a game to bring to life.
 * @type {(kind: string, start: (figure: HTMLElement) => void) => void}
 */
export function each(kind, start) {
  for (const figure of document.querySelectorAll(`figure.kind-${kind}`)) {
    try {
      if (part(figure, 'game')) start(/** @type {HTMLElement} */ (figure));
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

/** @type {(figure: Element) => Game} */
export function game(figure) {
  // A game with moves is shared by the page's figures, each of which names its record.
  const own = part(figure, 'game');
  const record = own.getAttribute('value');
  const holder = record ? document.querySelector(`script[data-record="${CSS.escape(record)}"]`) : own;
  return replay(JSON.parse(holder?.textContent ?? ''));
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
  element.addEventListener('pointermove', (event) => {
    if (!down || !event.buttons) return;
    sliding ||= Math.abs(event.clientX - down.clientX) > Math.max(LEAST_SLIDE, Math.abs(event.clientY - down.clientY));
    if (sliding) follow(event);
  });
  element.addEventListener('click', follow);
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => (down = undefined));
}
