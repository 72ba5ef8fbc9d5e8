// “Save on this device”: the button at the foot of a published page. worker.js does the saving.
import * as Figures from './figures.js';
import * as Messages from './messages.js';
import { Shelf } from './shelf.js';
import { DOUBLE_TAP_MS } from './taps.js';
/** @import { Order } from '../worker.js' */
/** @import { Problem } from '../worker/download.js' */

const BETWEEN_CHECKS_MS = 250;
const MOST_RESTARTS = 3;

/** @param {HTMLElement} panel */
function offerToSave(panel) {
  const script = new URL(panel.dataset.worker ?? '', location.href).href;
  const button = /** @type {HTMLElement} */ (panel.querySelector('button'));
  let following = new AbortController();
  // Until the worker has its order, only this tab knows that a save is wanted. The next page then carries it on.
  const wish = new Shelf(`${script} wish`, () => '');
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: panel.dataset.manifest }));

  /** @type {(state: 'unsaved' | 'saving' | 'saved' | 'stale' | 'failed' | 'unknown', problem?: Problem) => void} */
  function show(state, problem) {
    panel.hidden = false;
    panel.dataset.state = state;
    const told = problem === 'gone' || state === 'stale' || state === 'failed' ? problem : undefined;
    for (const part of panel.querySelectorAll('[data-when]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-when')?.split(' ').some((name) => name === state || name === told));
    }
    // The one-file copy is not saved with the rest.
    const unreachable = state !== 'failed' && (problem === 'offline' || problem === 'gone');
    for (const part of document.querySelectorAll('[data-online]')) part.toggleAttribute('hidden', unreachable);
  }

  /**
   * Gives the worker an order, and shows how its jobs go until it has none. The job may be another page's.
   * @param {Order} order
   */
  async function follow(order) {
    following.abort();
    following = new AbortController();
    const { signal } = following;
    let saving = order === 'save';
    if (saving) show('saving');
    wish.put('order', order);
    const registration = await (saving ? Messages.register(script, signal) : Messages.find(script));
    if (signal.aborted) return;
    wish.put('order', 'update');
    if (!registration) return show('unsaved');
    if (typeof registration === 'string') return show('failed', registration);

    let report = await Messages.ask(registration, order);
    // The page unregisters, so that the browser's queue has this and any later Save in the order in which they were pressed.
    if (order === 'remove' && !signal.aborted) registration.unregister();
    for (let restarts = 0; report && !signal.aborted;) {
      // A worker that has had no order was stopped or replaced, and its job went with it.
      const isLost = !report.order && restarts++ < MOST_RESTARTS;
      if (!report.busy && !isLost) break;
      saving ||= report.order === 'save';
      if (saving) show('saving');
      else if (panel.hidden) show(report.whole ? 'saved' : 'unsaved');
      await Messages.pause(BETWEEN_CHECKS_MS);
      if (!signal.aborted) report = await Messages.ask(registration, isLost ? (saving ? 'save' : order) : 'check');
    }
    if (signal.aborted) return;
    if (!report) show('unknown');
    else if (report.whole) show(report.stale ? 'stale' : 'saved', report.problem);
    else if (saving && report.order !== 'remove') show('failed', report.problem ?? 'connection');
    else show('unsaved');
  }

  button.addEventListener('click', () => {
    // The button changes its meaning under the finger, so a double tap would undo itself.
    if (button.getAttribute('aria-disabled') === 'true') return;
    Figures.enable(button, false);
    setTimeout(Figures.enable, DOUBLE_TAP_MS, button, true);
    if (panel.dataset.state !== 'unsaved' && panel.dataset.state !== 'failed') return follow('remove');
    navigator.storage?.persist?.(); // The browser may refuse.
    return follow('save');
  });

  // While this page was out of sight, another may have saved or removed the copy. A save that is being followed needs no new look.
  function look() {
    if (!document.hidden && panel.dataset.state !== 'failed' && panel.dataset.state !== 'saving') follow('update');
  }
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  addEventListener('offline', look);
  navigator.serviceWorker.addEventListener('controllerchange', look);
  follow(wish.latest() === 'save' ? 'save' : 'update');
}

/** @type {HTMLElement | null} */
const panel = document.querySelector('.device');
const previewed = document.querySelector('script[src="/reload.js"]');
if (panel && !previewed && location.protocol.startsWith('http') && navigator.serviceWorker) offerToSave(panel);
