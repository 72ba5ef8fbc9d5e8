// Choosing a game's piles and who starts, and sharing them in an address: #piles=3+4+5&first=you
import * as Figures from '../page/figures.js';
import * as Piles from '../piles.js';
import * as Words from '../words.js';
/** @import { Seat } from '../match.js' */

/** @typedef {{piles: bigint[], seat: Seat}} Start */

export class Setup {
  /**
   * @param {HTMLElement} figure
   * @param {(start: Start) => void} onStart
   */
  constructor(figure, onStart) {
    this.figure = figure;
    this.onStart = onStart;
    this.field = Figures.part(figure, 'piles');
    this.first = Figures.part(figure, 'first'); // a game without an opponent has none

    Figures.part(figure, 'setup').addEventListener('submit', (event) => {
      event.preventDefault();
      this.start();
    });
    for (const offer of figure.querySelectorAll('[data-piles]')) {
      offer.addEventListener('click', () => {
        this.field.value = offer.getAttribute('data-piles') ?? '';
        this.start();
      });
    }
    if (this.first) Figures.onPress(figure, 'link', () => this.read((start) => this.copy(start)));
  }

  /** @param {Start} start */
  fill({ piles, seat }) {
    this.field.value = Piles.write(piles);
    if (this.first) this.first.value = seat === 'second' ? 'opponent' : 'you';
  }

  /**
   * Uses what the form shows. If that is not a position, it opens the form and says why.
   * @param {(start: Start) => void} use
   * @returns {string} the complaint, if any
   */
  read(use) {
    const message = Figures.part(this.figure, 'setup-message');
    /** @type {Record<string, Seat>} */
    const seats = { you: 'first', opponent: 'second' };
    Figures.attempt(this.field, message, () => use({ piles: Piles.parse(this.field.value), seat: seats[this.first?.value] ?? 'both' }));
    if (message.textContent) this.field.closest('details')?.setAttribute('open', '');
    return message.textContent;
  }

  /** Starts the game that the form shows. */
  start() {
    const complaint = this.read((start) => {
      this.onStart(start);
      // An address that names other piles would now misreport this game.
      if (this.isAddressed()) history.replaceState({ ...history.state, started: true }, '', `#${this.fragment(start)}`);
    });
    const news = complaint ? this.field : Figures.part(this.figure, 'board').parentElement;
    news?.scrollIntoView({ block: 'nearest' });
  }

  /**
   * The play figure that an address means: the last, of the page or of the part that "on" names.
   * @type {(on: string | null) => Element | undefined}
   */
  static meant(on) {
    const part = (on && document.getElementById(on)) || document.body;
    return part.classList.contains('kind-play') ? part : [...part.querySelectorAll('figure.kind-play')].pop();
  }

  /** @returns {boolean} */
  isAddressed() {
    const address = new URLSearchParams(location.hash.slice(1));
    return address.has('piles') && Setup.meant(address.get('on')) === this.figure;
  }

  /**
   * @param {Start} start
   * @returns {string}
   */
  fragment({ piles, seat }) {
    const on = Setup.meant(null) === this.figure ? '' : `&on=${encodeURIComponent(this.figure.id)}`;
    return `piles=${Piles.write(piles).replaceAll(', ', '+')}&first=${seat === 'second' ? 'opponent' : 'you'}${on}`;
  }

  /**
   * A path on the reader's disk is no use to a friend, so from there it takes the site's address, or else just the piles.
   * @param {Start} start
   */
  copy(start) {
    const published = document.querySelector('link[rel="canonical"]')?.getAttribute('href');
    const page = location.protocol === 'file:' ? published : location.href.split('#')[0];
    const text = page ? `${page}#${this.fragment(start)}` : Words.setup.inWords(Piles.write(start.piles), start.seat === 'first');
    /** @type {(words: string) => () => void} */
    const say = (words) => () => (Figures.part(this.figure, 'copied').textContent = words);
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(say(page ? Words.setup.copied : Words.setup.copiedPiles), say(text));
  }

  /**
   * Starts the game in the address, now and whenever a link leads to one. Back and reload do not start it again.
   * @param {(complaint: string) => void} onRefusal
   */
  followLinks(onRefusal) {
    const follow = () => {
      if (!this.isAddressed()) return;
      const address = new URLSearchParams(location.hash.slice(1));
      this.field.value = address.get('piles') ?? '';
      this.first.value = address.get('first') === 'opponent' ? 'opponent' : 'you';
      const complaint = this.read(this.onStart);
      if (complaint) onRefusal(complaint);
      else history.replaceState({ ...history.state, started: true }, '');
      this.figure.scrollIntoView();
    };
    const arrive = () => history.state?.started || follow();
    addEventListener('hashchange', arrive);
    // A link to the address that the page already has fires no hashchange.
    addEventListener('click', (event) => {
      if (/** @type {Element} */ (event.target).closest('a')?.href !== location.href || !this.isAddressed()) return;
      event.preventDefault();
      follow();
    });
    arrive();
  }
}
