// The service worker behind “Save on this device”. It is published as saved-site.js, at the top of the site.
import * as Answer from './worker/answer.js';
import * as Copy from './worker/copy.js';
import * as Download from './worker/download.js';
/** @import { Problem } from './worker/download.js' */

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */

const worker = /** @type {{registration: ServiceWorkerRegistration, clients: {claim(): Promise<void>}, skipWaiting(): void}} */ (
  /** @type {unknown} */ (self));

addEventListener('install', () => worker.skipWaiting());
addEventListener('activate', (event) => /** @type {LastingEvent} */ (event).waitUntil(worker.clients.claim()));

addEventListener('fetch', (plain) => {
  const event = /** @type {Event & {request: Request, respondWith(response: Promise<Response>): void}} */ (plain);
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(Copy.home.href)) event.respondWith(Answer.to(request).catch(() => fetch(request)));
});

/** @type {Record<string, (signal: AbortSignal) => Promise<Problem | undefined>>} */
const orders = {
  save: Download.save,
  resume: Download.save, // which finds nothing to do, if the first was not stopped
  update: async (signal) => (await Copy.newest()) && Download.save(signal),
  // Unregistering is not waited for: it queues behind the browser's look for a newer worker, which a bad connection holds up.
  remove: () => Copy.forget().then(() => void worker.registration.unregister()),
};

let downloads = new AbortController();

// Orders are carried out one at a time. However one ends, the reply is whether a whole build is saved, and then what went wrong.
addEventListener('message', (plain) => {
  const event = /** @type {LastingEvent & MessageEvent<string>} */ (plain);
  const order = event.data;
  if (order === 'save' || order === 'remove') { // a reader's press must not wait for a bad connection
    downloads.abort();
    downloads = new AbortController();
  }
  const { signal } = downloads;
  const done = order === 'check' ? Promise.resolve(undefined) : navigator.locks.request(Copy.prefix, () => orders[order](signal));
  event.waitUntil(done.catch(() => 'space').then(async (problem) => {
    const copy = await Copy.newest();
    const [whole, stale] = copy ? await Promise.all([Copy.isWhole(copy), Copy.isStale(copy)]) : [false, false];
    event.ports[0].postMessage({ whole, stale, problem });
  }));
});
