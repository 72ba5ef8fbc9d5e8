// Keeps the replies and answers that a reader has opened.
import { Keep } from './keep.js';

for (const figure of document.querySelectorAll('figure:is(.kind-quiz, .kind-exercise, .kind-digits)')) {
  const replies = [...figure.querySelectorAll('details')];
  /** @type {Keep<boolean[]>} */
  const kept = new Keep(figure, replies.map((reply) => reply.firstElementChild?.textContent).join());
  kept.load()?.forEach((open, i) => (replies[i].open = open));
  // Not on toggle: that event waits its turn, and on a busy device the reader may have left by then.
  new MutationObserver(() => kept.save(replies.map((reply) => reply.open))).observe(figure, { subtree: true, attributeFilter: ['open'] });
}
