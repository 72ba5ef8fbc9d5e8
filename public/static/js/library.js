// ECharts is larger than all our scripts together, so a page holds it back until a plot is about to be seen.
/* edition 2 */
/* global Figures */
/* exported Library */

const Library = {
  /** If ECharts cannot be fetched, this never settles, and the still plots stay. */
  load: Figures.once(() => new Promise((resolve) => {
    /** @type {HTMLScriptElement | null} */
    const held = document.querySelector('script[data-held]');
    if (held) {
      const script = Object.assign(document.createElement('script'), held.src ? { src: held.src, onload: resolve } : { text: held.text });
      held.replaceWith(script);
    }
    if ('echarts' in window) resolve(undefined);
  })),
};
