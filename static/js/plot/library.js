// ECharts is larger than all our scripts together, so a page holds it back until a plot is about to be seen.
import * as Figures from '../page/figures.js';

const RETRY_MS = 3000;

/** @type {(address: string, done: () => void) => void} A phone's signal comes and goes, so this keeps trying. */
function fetchScript(address, done) {
  const script = Object.assign(document.createElement('script'), { src: address, onload: done });
  script.onerror = () => {
    script.remove();
    setTimeout(fetchScript, RETRY_MS, address, done);
  };
  document.head.append(script);
}

/** @type {() => Promise<void>} */
export const load = Figures.once(() => new Promise((resolve) => {
  /** @type {HTMLScriptElement | null} */
  const held = document.querySelector('script[data-held]');
  if (held?.src) return fetchScript(held.src, resolve);
  held?.replaceWith(Object.assign(document.createElement('script'), { text: held.text }));
  return resolve();
}));
