// When a tap makes the page scroll, the second half of a double tap would land on something else. This drops it.

export const DOUBLE_TAP_MS = 500;
const SAME_PLACE = 30; // pixels

/** @type {MouseEvent | undefined} */
let last;
let pageMoved = false;
let dropping = false;

/** Notes that a script has just scrolled the page. */
export function noteScroll() {
  pageMoved = true;
}

/** @param {Event} event */
function drop(event) {
  if (!dropping) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener('pointerdown', (event) => {
  const isSecond = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_PLACE;
  dropping = Boolean(isSecond) && pageMoved;
  if (!dropping) pageMoved = false;
  drop(event);
}, true);
addEventListener('keydown', () => (dropping = false), true);
addEventListener('click', (event) => {
  if (!event.detail) return; // A key or a script made it.
  drop(event);
  last = dropping ? undefined : event;
}, true);
