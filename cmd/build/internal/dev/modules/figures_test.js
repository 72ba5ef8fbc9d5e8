/* global same */
import * as Figures from 'static/js/page/figures.js';

export function aFigureThatFailsIsReportedAndTheNextStillStarts() {
  const figures = ['broken', 'sound'].map((name) => ({ name, querySelector: () => ({}) }));
  const seen = [];
  Object.assign(globalThis, { document: { querySelectorAll: () => figures }, reportError: (error) => seen.push(error.message) });
  Figures.each('map', ({ name }) => {
    if (name === 'broken') throw new Error('no such part');
    seen.push(name);
  });
  same(seen, ['no such part', 'sound']);
}
