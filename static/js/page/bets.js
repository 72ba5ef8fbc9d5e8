// Keeps a reader's bet, and settles it wherever a link names the right choice.
import * as Words from '../words.js';
import { Shelf } from './shelf.js';
import * as Statements from './statements.js';

/**
 * A bet is known by its choices, which read the same on every page that cites it. It outlasts the tab, since a reader may finish another day.
 * @type {(bet: Element) => Shelf}
 */
const shelfOf = (bet) => new Shelf(`bet ${bet.querySelector('[role="radiogroup"]')?.textContent}`, () => '', 'localStorage');

/** @type {(bet: Element) => {input: HTMLInputElement, reply: Element} | undefined} */
function choiceIn(bet) {
  const letter = shelfOf(bet).latest();
  const input = [...bet.querySelectorAll('input')].find(({ value }) => value === letter);
  const reply = bet.querySelector(`[data-letter="${letter}"]`);
  return input && reply ? { input, reply } : undefined;
}

/** @type {(bet: Element) => void} */
function showChoice(bet) {
  const chosen = choiceIn(bet);
  if (!chosen) return;
  chosen.input.checked = true;
  for (const reply of bet.querySelectorAll('.wrong')) reply.toggleAttribute('hidden', reply !== chosen.reply);
  const placed = bet.querySelector('.placed');
  if (placed) placed.innerHTML = Words.bet.placed(chosen.input.value);
}

/** @type {(link: HTMLAnchorElement) => void} */
function settle(link) {
  const bet = Statements.citedBy(link)?.querySelector('.bet');
  const chosen = bet && choiceIn(bet);
  const block = link.closest('article > *');
  if (!chosen || !block) return;
  const { input, reply } = chosen;
  const won = reply.matches('.right');
  const words = input.parentElement?.querySelector('span')?.innerHTML ?? '';
  reply.querySelector('.verdict')?.remove();
  const note = Object.assign(document.createElement('div'), { className: 'settled screen-only' });
  note.innerHTML = won ? `<p>${Words.bet.won(input.value)}</p>` : `<p>${Words.bet.lost(input.value, words)}</p>${reply.innerHTML}`;
  if (block.nextElementSibling?.matches('.settled')) block.nextElementSibling.remove();
  block.after(note);
}

function draw() {
  document.querySelectorAll('.bet').forEach(showChoice);
  for (const link of document.querySelectorAll('a')) if (link.matches('.right-choice')) settle(link);
}

addEventListener('change', ({ target }) => {
  const bet = target instanceof HTMLInputElement && target.closest('.bet');
  if (!bet) return;
  shelfOf(bet).put('choice', target.value);
  draw();
});
addEventListener('pageshow', draw); // The reader may have bet again since leaving this page.
draw();
