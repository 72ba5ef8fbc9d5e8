// Keeps a reader's bet, and settles it wherever a link names the right choice.
//
// A bet outlasts the tab and the build, since a reader may finish another day. So its format does not change:
// its key has the words of its choices as the build wrote them, and the last line of its value lists names and texts.
import * as Words from '../words.js';
import * as Figures from './figures.js';
import * as Statements from './statements.js';

/** @typedef {Map<'choice' | 'shown' | 'late', string>} Slip The answer may have been shown, and the choice made after that. */

/** @type {Map<string, Slip>} These are the bets that the browser would not store. */
const unstored = new Map();

/** @type {(bet: Element) => string} */
const keyOf = (bet) => `explosive-nim bet ${bet.getAttribute('data-choices')}`;

/** @type {(bet: Element) => Slip} */
function slipOf(bet) {
  try {
    return unstored.get(keyOf(bet)) ?? new Map(JSON.parse(localStorage.getItem(keyOf(bet))?.split('\n').at(-1) ?? '[]'));
  } catch {
    return new Map(); // Storage is blocked, or what it holds is damaged.
  }
}

/** @type {(bet: Element, slip: Slip) => void} */
function store(bet, slip) {
  try {
    localStorage.setItem(keyOf(bet), JSON.stringify([...slip]));
  } catch {
    unstored.set(keyOf(bet), slip);
  }
}

/** @type {(bet: Element) => void} */
const noteShown = (bet) => store(bet, slipOf(bet).set('shown', 'yes'));

/** @type {(bet: Element) => {input: HTMLInputElement, reply: Element, late: boolean} | undefined} */
function choiceIn(bet) {
  const slip = slipOf(bet);
  const input = [...bet.querySelectorAll('input')].find(({ value }) => value === slip.get('choice'));
  const reply = input && bet.querySelector(`[data-letter="${input.value}"]`);
  return input && reply ? { input, reply, late: slip.has('late') } : undefined;
}

/** @type {(bet: Element) => void} */
function showChoice(bet) {
  const chosen = choiceIn(bet);
  const placed = bet.querySelector('.placed');
  if (!chosen || !placed) return;
  const { input, reply, late } = chosen;
  input.checked = true;
  for (const wrong of bet.querySelectorAll('.wrong')) wrong.toggleAttribute('hidden', wrong !== reply);
  placed.innerHTML = late ? Words.bet.late(input.value) : Words.bet.placed(input.value, !unstored.has(keyOf(bet)));
}

/** @type {(link: HTMLAnchorElement) => Element | null | undefined} */
const betCitedBy = (link) => Statements.citedBy(link)?.querySelector('.bet');

/** @type {(link: HTMLAnchorElement) => void} */
function settle(link) {
  const bet = betCitedBy(link);
  const chosen = bet && choiceIn(bet);
  const block = link.closest('article > *');
  if (!chosen || !block) return;
  const { input, reply, late } = chosen;
  const words = input.parentElement?.querySelector('span')?.innerHTML ?? '';
  reply.querySelector('.verdict')?.remove();
  const note = Object.assign(document.createElement('div'), { className: 'settled screen-only' });
  if (reply.matches('.wrong')) note.innerHTML = `<p>${Words.bet.lost(input.value, words)}</p>${reply.innerHTML}`;
  else note.innerHTML = `<p>${late ? Words.bet.late(input.value) : Words.bet.won(input.value)}</p>`;
  if (block.nextElementSibling?.matches('.settled')) block.nextElementSibling.remove();
  block.after(note);
}

const verdicts = [...document.querySelectorAll('a')].filter((link) => link.matches('.right-choice'));

function draw() {
  document.querySelectorAll('.bet').forEach(showChoice);
  verdicts.forEach(settle);
}

addEventListener('change', ({ target }) => {
  const bet = target instanceof HTMLInputElement && target.closest('.bet');
  if (!bet) return;
  const slip = slipOf(bet).set('choice', target.value);
  const shown = slip.has('shown') || bet.querySelector('details[open]'); // A toggle is told later than it happens.
  store(bet, shown ? slip.set('late', 'yes') : slip);
  draw();
});
addEventListener('toggle', ({ target }) => {
  const bet = target instanceof HTMLDetailsElement && target.open && target.closest('.bet');
  if (bet) noteShown(bet);
}, true);
for (const link of verdicts) {
  Figures.whenSeen(link, () => {
    const bet = betCitedBy(link);
    if (bet) noteShown(bet);
  });
}
addEventListener('pageshow', draw); // The reader may have bet again since leaving this page.
draw();
