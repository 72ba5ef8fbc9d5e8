// The service worker behind “Save on this device”. It is published as saved-site.js, at the top of the site.
import * as Answer from './worker/answer.js';
import * as Copy from './worker/copy.js';
import * as Download from './worker/download.js';
/** @import { Problem } from './worker/download.js' */

/**
 * @typedef {'save' | 'update' | 'remove'} Order
 * @typedef {{order?: Order, busy: boolean, problem?: Problem}} Job It has no order if this worker has had none.
 * @typedef {Job & {whole: boolean, stale: boolean}} Report It tells the latest job, and what is saved.
 */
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

/** @type {Record<Order, (signal: AbortSignal) => Promise<Problem | undefined>>} */
const work = {
  async save(signal) {
    const problem = await Download.save(signal);
    const copy = await Copy.newest();
    if (signal.aborted || (copy && await Copy.isWhole(copy))) return problem;
    // A failed save leaves nothing behind. Unregistering is not waited for, since a bad connection can hold it up.
    await Copy.forget();
    if (!signal.aborted) worker.registration.unregister();
    return problem;
  },
  update: async (signal) => (await Copy.newest()) && Download.save(signal),
  remove: () => Copy.forget().then(() => undefined),
};

/** @type {Job} */
let latest = { busy: false };
let downloads = new AbortController();

/** @type {(order: Order) => Promise<void>} Jobs are done one at a time. */
async function begin(order) {
  if (order !== 'update') { // A reader's press must not wait for a bad connection.
    downloads.abort();
    downloads = new AbortController();
  }
  const { signal } = downloads;
  /** @type {Job} */
  const job = { order, busy: true };
  latest = job;
  job.problem = await navigator.locks.request(Copy.prefix, () => work[order](signal)).catch(() => /** @type {const} */ ('space'));
  job.busy = false;
}

/** @returns {Promise<Report>} */
async function report() {
  const job = { ...latest }; // This is read first, so that the copy is no older than a job that is done.
  const copy = await Copy.newest();
  const [whole, stale] = copy ? await Promise.all([Copy.isWhole(copy), Copy.isStale(copy)]) : [false, false];
  return { ...job, whole, stale };
}

// Every message is answered at once, so a page can tell a long job from a lost message. Any page may follow a job by asking again.
addEventListener('message', (plain) => {
  const event = /** @type {LastingEvent & MessageEvent<string>} */ (plain);
  const order = /** @type {Order} */ (event.data);
  const isCovered = latest.busy && latest.order !== 'update' && (order === 'update' || order === latest.order);
  if (Object.hasOwn(work, order) && !isCovered) event.waitUntil(begin(order));
  event.waitUntil(report().then((all) => event.ports[0].postMessage(all)));
});
