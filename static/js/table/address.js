// A game's start in an address, for a link or a friend: #piles=3+4+5&first=you
import * as Figures from '../page/figures.js';
import * as Keep from '../page/keep.js';
import * as Piles from '../piles.js';
import * as Words from '../words.js';
/** @import { Seat } from '../match.js' */
/** @import { Start } from './setup.js' */

const MARGIN = 8; // This many pixels stay free under the board's words.

let reported = ''; // This is the address that tells the game in play, until the history moves on.

const address = () => new URLSearchParams(location.hash.slice(1));

/**
 * The play figure that the address means: the last, of the page or of the part that "on" names.
 * @type {(on?: string | null) => Element | undefined}
 */
export function meant(on = address().get('on')) {
  const part = (on && document.getElementById(on)) || document.body;
  return part.classList.contains('kind-play') ? part : [...part.querySelectorAll('figure.kind-play')].pop();
}

/** @type {(figure: Element) => boolean} */
const isAddressed = (figure) => address().has('piles') && meant() === figure;

/** @type {(figure: Element, start: Start) => string} */
function fragment(figure, { piles, seat }) {
  const on = meant(null) === figure ? '' : `&on=${encodeURIComponent(figure.id)}`;
  return `#piles=${Piles.write(piles).replaceAll(', ', '+')}&first=${seat === 'second' ? 'opponent' : 'you'}${on}`;
}

/**
 * An address that names other piles would misreport the game on the board.
 * @type {(figure: Element, start: Start) => void}
 */
export function report(figure, start) {
  if (!isAddressed(figure)) return;
  // One that is right already stays as it was typed, so that the browser knows it if it is entered again.
  const [now, wanted] = [address(), new URLSearchParams(fragment(figure, start).slice(1))];
  const isRight = now.get('piles') === wanted.get('piles') && (now.get('first') ?? 'you') === wanted.get('first');
  history.replaceState({ ...history.state, started: true }, '', isRight ? location.href : fragment(figure, start));
  reported = location.href;
}

/**
 * A path on the reader's disk is no use to a friend, so from there it takes the site's address, or else just the piles.
 * @type {(figure: Element, start: Start, link?: string) => void} The link is relative, and by default leads to this figure.
 */
export function copy(figure, start, link = fragment(figure, start)) {
  const published = document.querySelector('link[rel="canonical"]')?.getAttribute('href');
  const page = location.protocol === 'file:' ? published : location.href;
  const text = page ? new URL(link, page).href : Words.setup.inWords(Piles.write(start.piles), start.seat === 'first');
  /** @type {(words: string) => () => void} */
  const say = (words) => () => (Figures.part(figure, 'copied').textContent = words);
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(say(page ? Words.setup.copied : Words.setup.copiedPiles), say(text));
}

/**
 * A friend who follows a link may never have heard of the game. So the page opens as far above the board as it can.
 * @param {Element} figure
 */
function showWithItsWords(figure) {
  const { bottom } = Figures.part(figure, 'status').getBoundingClientRect();
  const above = [document.body, figure.closest('article')?.querySelector('h1'), figure.previousElementSibling];
  (above.find((start) => start && bottom - start.getBoundingClientRect().top < innerHeight - MARGIN) ?? figure).scrollIntoView();
}

/**
 * Starts the game in the address, now and whenever a link leads to one. Back and reload do not start it again.
 * @param {Element} figure
 * @param {() => Start | undefined} chosen the start of the game on the board, unless that is the figure's own
 * @param {(piles: string, seat: Seat) => void} begin
 */
export function follow(figure, chosen, begin) {
  function arrive() {
    if (!isAddressed(figure)) return;
    const kept = history.state?.started && chosen();
    if (kept) return report(figure, kept);
    Keep.branch();
    begin(address().get('piles') ?? '', address().get('first') === 'opponent' ? 'second' : 'first');
    showWithItsWords(figure);
  }
  addEventListener('hashchange', arrive);
  // Entering the same address again wipes the history's note that its game has begun. The game goes on, as after a reload.
  addEventListener('popstate', ({ isTrusted }) => {
    if (reported !== location.href) reported = '';
    const playing = isTrusted && reported && !history.state?.started && chosen();
    if (playing) report(figure, playing);
  });
  // A link to the address that the page already has would make no entry for Back to leave, and fire no hashchange.
  addEventListener('click', (event) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!plain || /** @type {Element} */ (event.target).closest('a')?.href !== location.href || !isAddressed(figure)) return;
    event.preventDefault();
    history.pushState(null, '');
    dispatchEvent(new PopStateEvent('popstate'));
    arrive();
  });
  queueMicrotask(arrive); // once the figure has its kept state
}
