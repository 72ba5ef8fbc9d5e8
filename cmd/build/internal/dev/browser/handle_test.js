// Helpers that the tests put in a page, to handle any figure and to describe how it stands.

/** Uses every control of a figure once, but those that start again or play on by themselves. */
export async function handle(figure) {
  const all = (selector) => [...figure.querySelectorAll(selector)];
  const key = (element, name) => element.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
  for (const fold of all('details')) fold.open = true;
  for (const plot of all('.plot:has(script)')) {
    plot.scrollIntoView();
    while (!plot.matches('.is-live')) await new Promise(requestAnimationFrame);
  }
  for (const field of all('input[type="range"], input[type="text"]')) {
    field.value = field.type === 'range' ? Number(field.max) * 0.6 : field.matches('[data-part="piles"]') ? '6 9' : '7';
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  for (const board of all('[data-part="board"][tabindex]')) for (const name of ['End', 'Enter']) key(board, name);
  while (figure.matches('.kind-play, .kind-openings, .kind-challenge') && !figure.querySelector('.is-free')) await new Promise(requestAnimationFrame);
  for (const picture of all('.plot, .stairs')) key(picture, 'ArrowRight');
  if (figure.matches('.kind-map')) all('[data-part="again"]')[0].click();
  const parts = ['hint', 'wins', 'more', 'double', 'lost', 'take-0', 'grow'].map((name) => `[data-part="${name}"]`);
  for (const control of all(`${parts}, [data-flip="0 0"], [data-zoom="in"], [data-scale][aria-pressed="false"]`)) {
    if (control.checkVisibility()) control.click();
  }
}

/** All that a reader can see of a figure's state. */
export async function look(figure) {
  for (const plot of figure.querySelectorAll('.plot:has(script)')) {
    plot.scrollIntoView();
    while (plot.checkVisibility() && !plot.matches('.is-live')) await new Promise(requestAnimationFrame);
  }
  const copy = figure.cloneNode(true);
  for (const passing of copy.querySelectorAll('.live, script')) passing.remove();
  const marks = (e) => ['class', 'hidden', 'open', 'aria-label', 'aria-disabled', 'aria-pressed'].map((name) => e.getAttribute(name)?.split(' ').sort());
  return JSON.stringify([
    copy.textContent.replace(/\s+/g, ' '),
    [...figure.querySelectorAll('input, select')].map((field) => [field.value, field.checked]),
    [...copy.querySelectorAll('.card, .arena, .chosen, .wins, .cursor, button, details')].map(marks),
    [...figure.querySelectorAll('.live text')].map((label) => label.textContent).sort(),
  ]);
}
