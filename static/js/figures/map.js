// Has the reader label a map's positions won or lost, from the bottom up. The build has drawn the answers, and this hides them on request.
import * as Figures from '../page/figures.js';
import * as Words from '../words.js';

/** @typedef {{card: Element, piles: string, won: boolean, moves: {arrow: Element, to: number}[]}} Place */

Figures.each('map', (figure) => {
  const words = Words.map;

  const sheet = Figures.part(figure, 'sheet');
  /** @type {Place[]} */
  const places = [...sheet.querySelectorAll('.card')].map((card, i) => ({
    card,
    piles: card.getAttribute('data-piles') ?? '',
    won: card.classList.contains('won'),
    moves: [...sheet.querySelectorAll(`[data-from="${i}"]`)].map((arrow) => ({ arrow, to: Number(arrow.getAttribute('data-to')) })),
  }));
  let asked = places.length; // Those below it are labelled.
  let pointed = -1;
  let missed = false;
  let reply = words.filled;

  /** @type {(place: Place) => string} */
  function reason(place) {
    const win = place.moves.find(({ to }) => !places[to].won);
    if (win) return words.won(words.name(place), words.name(places[win.to]));
    return place.moves.length ? words.lost(words.name(place), place.moves.length) : words.over;
  }

  /** @type {(place: Place) => string} */
  const choices = (place) => words.moves(words.name(place), place.moves.map(({ to }) => words.name(places[to])));

  /**
   * Leaves alone what has not changed, or a screen reader would say it again.
   * @type {(name: string, html: string) => void}
   */
  function say(name, html) {
    const part = Figures.part(figure, name);
    if (part.dataset.said !== html) part.innerHTML = part.dataset.said = html;
  }

  function show() {
    const shown = pointed < 0 ? Math.min(asked, places.length - 1) : pointed;
    places.forEach(({ card, moves }, i) => {
      card.classList.toggle('asked', i === asked);
      card.classList.toggle('target', places[shown]?.moves.some(({ to }) => to === i) ?? false);
      for (const element of [card, ...moves.map(({ arrow }) => arrow)]) {
        element.classList.toggle('unknown', i >= asked);
        element.classList.toggle('shown', i === shown);
      }
      for (const { arrow, to } of moves) arrow.classList.toggle('reason', missed && i === asked && !places[to].won);
    });
    const next = places[asked];
    say('question', next ? `${words.ask(next)} <span class="unseen">${choices(next)}</span>` : words.done(places[asked - 1].won));
    say('reply', pointed < 0 ? reply : choices(places[pointed]));
    for (const name of ['won', 'lost', 'fill']) Figures.enable(Figures.part(figure, name), Boolean(next));
    Figures.part(figure, 'again').textContent = next ? words.again : words.tryIt;
    figure.classList.toggle('is-asking', Boolean(next));
    Figures.enable(Figures.part(figure, 'again'), asked > 0);
  }

  /** @type {(index: number, text: string, wrong?: boolean) => void} */
  function ask(index, text, wrong = false) {
    [asked, pointed, missed, reply] = [index, -1, wrong, text];
    show();
  }

  /** @type {(won: boolean) => void} */
  function answer(won) {
    const place = places[asked];
    if (won === place.won) ask(asked + 1, `${words.right} ${reason(place)}`);
    else ask(asked, `${words.wrong} ${reason(place)}`, true);
  }

  /** @type {(index: number) => void} */
  function point(index) {
    pointed = index;
    show();
  }

  Figures.onPress(figure, 'won', () => answer(true));
  Figures.onPress(figure, 'lost', () => answer(false));
  Figures.onPress(figure, 'fill', () => ask(places.length, words.filled));
  Figures.onPress(figure, 'again', () => ask(0, words.prompt));

  sheet.addEventListener('pointerover', ({ target }) => point(places.findIndex(({ card }) => card.contains(/** @type {Node} */ (target)))));
  sheet.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && point(-1)); // a tap's choice stays
  sheet.addEventListener('blur', () => point(-1));
  sheet.tabIndex = 0;
  sheet.addEventListener('keydown', (event) => {
    const index = { ArrowUp: pointed + 1, ArrowDown: pointed < 0 ? places.length - 1 : pointed - 1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (places[index]) point(index);
  });
  show();
  return { state: () => ({ asked, reply, missed }), draw: (saved) => ask(saved.asked, saved.reply, saved.missed) };
});
