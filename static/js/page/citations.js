// Shows a cited result, equation or figure where it is cited: under the pointer, the focus or a finger.
import * as Words from '../words.js';
import * as Statements from './statements.js';

const LINGER_MS = 250;
const MARGIN = 8;
const LINE = 40;

const card = document.createElement('div');
card.className = 'cited';
card.setAttribute('role', 'dialog');
const body = Object.assign(document.createElement('div'), { tabIndex: 0 });
const more = Object.assign(document.createElement('button'), { className: 'more', tabIndex: -1, innerHTML: Words.citation.more });
const onward = Object.assign(document.createElement('a'), { textContent: Words.citation.onward });
card.append(body, more, onward);
/** @type {HTMLAnchorElement | null} the citation that the card belongs to */
let shown = null;
let timer = 0;
let touching = false;

/**
 * Makes a copy into a still picture, as it would be without JavaScript.
 * @type {(copy: Element) => Element}
 */
function stilled(copy) {
  for (const part of copy.querySelectorAll('.handling, .self, .live, .cursor, script, data')) part.remove();
  for (const part of [copy, ...copy.querySelectorAll('*')]) {
    for (const name of ['id', 'data-part', 'aria-live']) part.removeAttribute(name);
    part.classList.remove('zooms', 'without-handling', 'citation');
  }
  return copy;
}

/** @type {(link: HTMLAnchorElement) => void} */
function place(link) {
  const { left, top, bottom } = link.getBoundingClientRect();
  const roomBelow = innerHeight - bottom;
  const roomAbove = top;
  card.style.maxHeight = '';
  const below = card.offsetHeight + 2 * MARGIN <= roomBelow || roomBelow >= roomAbove;
  card.style.maxHeight = `${(below ? roomBelow : roomAbove) - 2 * MARGIN}px`;
  const mostLeft = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
  card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left - 4 * MARGIN, mostLeft))}px`;
  card.style.top = `${scrollY + (below ? bottom + MARGIN : top - MARGIN - card.offsetHeight)}px`;
  markMore();
}

const markMore = () => (more.hidden = body.scrollTop + body.clientHeight > body.scrollHeight - MARGIN);

/** @type {(link: HTMLAnchorElement | null) => void} */
function show(link) {
  clearTimeout(timer);
  if (link === shown) return;
  const copy = link && Statements.citedBy(link);
  shown = copy ? link : null;
  if (!link || !copy) {
    card.remove();
    return;
  }
  body.replaceChildren(stilled(copy));
  onward.href = link.href;
  card.setAttribute('aria-label', link.textContent);
  document.body.append(card);
  place(link);
}

/** @type {(event: Event) => HTMLAnchorElement | null} */
const citationAt = ({ target }) => (target instanceof Element ? target.closest('a.citation') : null);
/** @type {(event: Event) => boolean} */
const inCard = ({ target }) => target instanceof Node && card.contains(target);

addEventListener('pointerdown', (event) => (touching = event.pointerType !== 'mouse'));
addEventListener('pointerover', (event) => {
  if (event.pointerType !== 'mouse') return;
  clearTimeout(timer);
  if (!inCard(event)) timer = window.setTimeout(show, LINGER_MS, citationAt(event));
});
addEventListener('focusin', (event) => {
  const byKeyboard = event.target instanceof Element && event.target.matches(':focus-visible');
  // The browser scrolls to the focus only after this event.
  if (byKeyboard && !inCard(event)) requestAnimationFrame(() => show(citationAt(event)));
});
addEventListener('keydown', (event) => {
  touching = false;
  if (event.key === 'Escape') show(null);
  // The focus stays where it is, so the keys scroll the card unless something there has a use for them.
  const spokenFor = event.defaultPrevented || (event.target instanceof Element && event.target.matches('input, select'));
  const distance = { ArrowDown: LINE, ArrowUp: -LINE, PageDown: body.clientHeight - LINE, PageUp: LINE - body.clientHeight }[event.key];
  if (!shown || !distance || spokenFor || body.scrollHeight <= body.clientHeight) return;
  event.preventDefault();
  body.scrollBy(0, distance);
});
body.addEventListener('scroll', markMore);
more.addEventListener('click', () => body.scrollBy(0, body.clientHeight - LINE));
body.addEventListener('load', () => shown && place(shown), true); // a picture has no height till then
// A finger cannot point, so its first tap shows the card. Any other click goes on its way.
document.addEventListener('click', (event) => {
  const link = citationAt(event);
  if (link && touching && link !== shown) {
    show(link);
    if (shown) event.preventDefault();
  } else if (!inCard(event) || /** @type {Element} */ (event.target).closest('a')) {
    setTimeout(show, 0, null); // a link in the card must outlast its click
  }
});
// iOS sends no click for a tap on plain text.
addEventListener('pointerup', (event) => touching && !inCard(event) && !citationAt(event) && show(null));
addEventListener('resize', () => shown && place(shown));
