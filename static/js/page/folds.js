// Keeps open the replies, answers and hints that a reader has unfolded outside the live figures.
import * as Figures from './figures.js';
import * as Keep from './keep.js';

for (const holder of new Set([...document.querySelectorAll('article details')].map((fold) => fold.closest('figure, article')))) {
  if (!holder || (holder.matches('figure') && Figures.part(holder, 'game'))) continue;
  Keep.hold(holder, () => [...holder.querySelectorAll('summary')].map((summary) => summary.textContent).join());
}
