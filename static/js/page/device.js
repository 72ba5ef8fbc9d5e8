// “Save on this device”: the button at the foot of a published page. worker.js does the saving.
import * as Figures from './figures.js';
/** @import { Problem } from '../worker/download.js' */

/** @typedef {{whole: boolean, stale?: boolean, problem?: Problem}} Reply */

const DOUBLE_TAP_MS = 500;

/** @param {HTMLElement} panel */
async function offerToSave(panel) {
  const script = new URL(panel.dataset.worker ?? '', location.href).href;
  const button = /** @type {HTMLElement} */ (panel.querySelector('button'));
  let presses = 0;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: panel.dataset.manifest }));

  /** @type {(state: 'unsaved' | 'saving' | 'saved' | 'stale' | 'failed', problem?: Problem) => void} */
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

  /** @type {(registration: ServiceWorkerRegistration, order: string) => Promise<Reply>} */
  const ask = (registration, order) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(order, [port2]);
  });

  /** A site in a folder above this one may have a worker too. */
  async function ours() {
    const found = await navigator.serviceWorker.getRegistration(script);
    return (found?.active ?? found?.waiting ?? found?.installing)?.scriptURL === script ? found : undefined;
  }

  /** @param {'save' | 'resume'} order */
  async function save(order) {
    const press = presses;
    show('saving');
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: 'none' }).catch(() => undefined);
    if (press !== presses) return;
    /** @type {Reply} */
    const { whole, stale, problem } = registration ? await ask(registration, order) : { whole: false, problem: 'offline' };
    if (press !== presses) return;
    // Another page has taken over, and its outcome is ours.
    if (problem === 'stopped') return refresh('update');
    if (registration && !whole) await ask(registration, 'remove');
    show(whole ? (stale ? 'stale' : 'saved') : 'failed', problem);
  }

  async function remove() {
    const registration = await ours();
    if (registration) await ask(registration, 'remove');
    show('unsaved');
  }

  /** @param {'check' | 'update'} order */
  async function refresh(order) {
    const press = presses;
    const registration = await ours();
    const { whole, stale, problem } = registration ? await ask(registration, order) : { whole: false, stale: false, problem: undefined };
    if (press === presses) show(whole ? (stale ? 'stale' : 'saved') : 'unsaved', problem);
  }

  button.addEventListener('click', () => {
    // The button changes its meaning under the finger, so a double tap would undo itself.
    if (button.getAttribute('aria-disabled') === 'true') return;
    Figures.enable(button, false);
    setTimeout(Figures.enable, DOUBLE_TAP_MS, button, true);
    presses++;
    if (panel.dataset.state !== 'unsaved' && panel.dataset.state !== 'failed') return remove();
    navigator.storage?.persist?.(); // which the browser may refuse
    return save('save');
  });

  async function look() {
    await refresh('check');
    if (panel.dataset.state !== 'saving') await refresh('update');
  }

  // While this page was out of sight, another may have removed the copy, or a phone may have stopped the worker.
  const lookAgain = () => {
    if (document.hidden || panel.dataset.state === 'failed') return;
    if (panel.dataset.state === 'saving') save('resume');
    else look();
  };
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  addEventListener('offline', lookAgain);
  // A worker that is replaced takes its work with it.
  navigator.serviceWorker.addEventListener('controllerchange', () => panel.dataset.state !== 'saving' && lookAgain());
  await look();
}

/** @type {HTMLElement | null} */
const panel = document.querySelector('.device');
const previewed = document.querySelector('script[src="/reload.js"]');
if (panel && !previewed && location.protocol.startsWith('http') && navigator.serviceWorker) offerToSave(panel);
