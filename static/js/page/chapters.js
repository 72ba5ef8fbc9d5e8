// Follows the browser's history. The one-file copy shows a chapter at a time: the one that holds what the address names.
import * as Address from '../table/address.js';
import * as Keep from './keep.js';
import { Shelf } from './shelf.js';

/** @param {Element} main */
function turnPages(main) {
  const root = document.documentElement;
  const siteTitle = document.title;
  // A browser would restore a place before its chapter is back, so we keep them, by the history's entry.
  const places = new Shelf(`${location.pathname} places`, () => '');
  let place = 0;
  let entry = '';
  /** @type {HTMLElement | null} */
  let shown = null;

  /** @returns {Element | null} */
  function target() {
    const fragment = location.hash.slice(1);
    const address = new URLSearchParams(fragment);
    if (address.has('piles')) return Address.meant() ?? document.getElementById(address.get('on') ?? '');
    // Unlike decodeURIComponent, this bears a stray %.
    const decoded = new URLSearchParams(`id=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get('id');
    return document.getElementById(fragment) ?? document.getElementById(decoded ?? '');
  }

  /** @param {Element | null} chapter null shows them all */
  function hideAllBut(chapter) {
    for (const other of main.querySelectorAll(':scope > article')) {
      other.classList.toggle('shown', other === chapter);
      if (chapter && other !== chapter) other.setAttribute('hidden', 'until-found');
      else other.removeAttribute('hidden');
    }
  }

  /** @param {HTMLElement} chapter */
  function show(chapter) {
    shown = chapter;
    hideAllBut(chapter);
    document.title = chapter.dataset.title ?? siteTitle;
    document.querySelector('.masthead details')?.removeAttribute('open');
    for (const link of document.querySelectorAll('.masthead nav a')) {
      const id = decodeURIComponent(link.getAttribute('href')?.slice(1) ?? '');
      if (id === chapter.id || id === chapter.dataset.under) link.setAttribute('aria-current', id === chapter.id ? 'page' : 'true');
      else link.removeAttribute('aria-current');
    }
    chapter.dispatchEvent(new Event('toggle')); // so that listeners measure what was hidden until now
  }

  /**
   * The browser could not take the keyboard to what was hidden.
   * @param {HTMLElement} element
   */
  function focus(element) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }

  /** @param {boolean} [found] Find has led here, and does its own scrolling */
  function arrive(found = false) {
    if (entry) leave();
    const named = target();
    // An address outside the chapters, such as the menu's, leaves the reader's chapter open.
    const stays = location.hash && (document.getElementById(history.state?.chapter) ?? shown);
    const chapter = /** @type {HTMLElement} */ (named?.closest('main > article') || stays || main.querySelector('article'));
    const turned = shown && shown !== chapter;
    if (shown !== chapter) show(chapter);
    const unfolded = found ? chapter.querySelectorAll('details[open]') : []; // Find has opened the one that holds its match
    Keep.arrive(chapter);
    for (const fold of unfolded) fold.setAttribute('open', '');
    if (turned && !found) focus(named instanceof HTMLElement && chapter.contains(named) ? named : chapter);

    entry = history.state?.entry ?? String(Math.random());
    history.replaceState({ ...history.state, entry, chapter: chapter.id }, '');
    if (found) return;
    const kept = places.get(entry);
    if (kept) scrollTo(0, Number(kept));
    else if (named && named !== chapter) named.scrollIntoView();
    else if (location.hash || turned) toTop();
    notePlace();
  }

  /**
   * Some browsers open a hidden chapter for Find, and do not scroll to the match. Those that select it can be helped.
   * @param {Element} chapter
   */
  function showMatch(chapter) {
    const selection = getSelection();
    if (!selection?.rangeCount || !chapter.contains(selection.anchorNode)) return;
    const { top, bottom } = selection.getRangeAt(0).getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) scrollBy(0, top - innerHeight / 2);
  }

  // Now, and again after the browser's own jump to the chapter, which would leave the menu out of sight.
  function toTop() {
    scrollTo(0, 0);
    requestAnimationFrame(() => scrollTo(0, 0));
  }

  function notePlace() {
    if (root.classList.contains('paged')) place = scrollY;
  }

  const leave = () => places.put(entry, String(place));

  history.scrollRestoration = 'manual';
  addEventListener('popstate', () => arrive()); // which comes before the hashchange that starts a shared game
  main.addEventListener('beforematch', ({ target: match }) => {
    const chapter = /** @type {Element} */ (match).closest('main > article');
    if (!chapter || chapter === shown) return;
    if (chapter.contains(target()) && !history.state) return arrive(); // a link, and not Find
    // Find may pass through many chapters, and one press of Back leaves them all.
    history[history.state?.found ? 'replaceState' : 'pushState']({ found: true }, '', `#${chapter.id}`);
    arrive(true);
    return requestAnimationFrame(() => showMatch(chapter));
  });
  addEventListener('scroll', notePlace, { passive: true });
  addEventListener('click', notePlace, { capture: true });
  addEventListener('pagehide', leave);
  // Paper has every chapter, and their formulas must be in sight to be measured for it.
  addEventListener('beforeprint', () => {
    notePlace();
    root.classList.remove('paged');
    hideAllBut(null);
    document.title = siteTitle;
  });
  addEventListener('afterprint', () => {
    root.classList.add('paged');
    hideAllBut(shown);
    document.title = shown?.dataset.title ?? siteTitle;
    scrollTo(0, place);
  });
  arrive();
}

for (const link of document.querySelectorAll('a[data-game]')) link.setAttribute('href', link.getAttribute('data-game') ?? '');

const main = document.querySelector('.paged main'); // only the one-file copy has it
if (main) {
  turnPages(main);
} else {
  addEventListener('popstate', () => Keep.arrive(document.body));
  Keep.arrive(document.body);
}
