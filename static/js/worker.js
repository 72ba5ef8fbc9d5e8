// The service worker behind “Save on this device”. It is published as saved-site.js, at the top of the site.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */
/** @typedef {Record<string, string>} List each file's SHA-256, by its path */

const PATIENCE_MS = 2500;
const home = new URL('.', location.href);
const listAddress = new URL('saved-site.json', home).href;
// Other sites share the origin. A path has no spaces, so no other's name starts like this.
const prefix = `explosive-nim ${home.pathname} `;
const worker = /** @type {{registration: ServiceWorkerRegistration, clients: {claim(): Promise<void>}, skipWaiting(): void}} */ (
  /** @type {unknown} */ (self));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** @type {(list: List, path: string) => string} A file's address, with the query that pages give a static one. */
const addressOf = (list, path) => `${home}${path.split('/').map(encodeURIComponent).join('/')}?v=${list[path].slice(0, 10)}`;

/** @returns {Promise<{cache: Cache, list: List} | undefined>} the newest whole build: its list is put in last */
async function saved() {
  for (const cacheName of (await ourCaches()).reverse()) {
    const list = await caches.match(listAddress, { cacheName });
    if (list) return { cache: await caches.open(cacheName), list: await list.json() };
  }
  return undefined;
}

/** @returns {Promise<boolean>} whether every file of a build is really there */
async function check() {
  const copy = await saved();
  if (!copy) return false;
  const held = new Set((await copy.cache.keys()).map((request) => request.url));
  return Object.keys(copy.list).every((path) => held.has(new URL(addressOf(copy.list, path)).href));
}

/** @type {(signal: AbortSignal, address: string, sum?: string) => Promise<Response>} It fails if the bytes are not those of the sum. */
async function download(signal, address, sum) {
  const integrity = sum && `sha256-${btoa(sum.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))}`;
  const response = await fetch(address, { cache: 'no-store', integrity, signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A response that was redirected could not be given for a page.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
}

/**
 * Saves the build that is published now, and only then lets go of the one before.
 * @param {AbortSignal} signal
 */
async function save(signal) {
  /** @type {List} */
  const list = await (await download(signal, listAddress)).json();
  const old = await saved();
  if (JSON.stringify(old?.list) === JSON.stringify(list) && await check()) return;
  const name = prefix + crypto.randomUUID();
  try {
    const cache = await caches.open(name);
    await Promise.all(Object.keys(list).map(async (path) => {
      const address = addressOf(list, path);
      await cache.put(address, await old?.cache.match(address) ?? await download(signal, address, list[path]));
    }));
    await cache.put(listAddress, new Response(JSON.stringify(list)));
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await forget(name);
}

/** @param {string} [but] */
async function forget(but) {
  for (const name of await ourCaches()) if (name !== but) await caches.delete(name);
}

/** @type {Record<string, (signal: AbortSignal) => Promise<unknown>>} */
const orders = {
  save,
  update: async (signal) => await saved() && save(signal),
  // Unregistering is not waited for: it queues behind the browser's look for a newer worker, which a bad connection holds up.
  remove: () => forget().then(() => void worker.registration.unregister()),
};

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const url = new URL(request.url);
  const copy = await saved();
  const asked = decodeURIComponent(url.pathname.slice(home.pathname.length));
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) => copy && Object.hasOwn(copy.list, name));
  const kept = copy && path && await copy.cache.match(addressOf(copy.list, path));
  if (!kept) return fetch(request);

  // An address with a version is for those very bytes, so a page never gets another build's script for being slow.
  const version = url.searchParams.get('v');
  if (version && copy.list[path].startsWith(version)) return kept;
  const fresh = fetch(request, { cache: 'no-cache' }).then((response) => (response.status < 500 ? response : kept), () => kept);
  return version ? fresh : Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

addEventListener('install', () => worker.skipWaiting());
addEventListener('activate', (event) => /** @type {LastingEvent} */ (event).waitUntil(worker.clients.claim()));

addEventListener('fetch', (plain) => {
  const event = /** @type {Event & {request: Request, respondWith(response: Promise<Response>): void}} */ (plain);
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(home.href)) event.respondWith(answer(request).catch(() => fetch(request)));
});

let downloads = new AbortController();

// Orders are carried out one at a time. However one ends, the reply is whether a whole build is saved.
addEventListener('message', (plain) => {
  const event = /** @type {LastingEvent & MessageEvent<string>} */ (plain);
  if (event.data === 'remove') { // which must not wait for a bad connection
    downloads.abort();
    downloads = new AbortController();
  }
  const { signal } = downloads;
  const carryOut = () => orders[event.data](signal).then(check, check);
  const reply = event.data === 'check' ? check() : navigator.locks.request(prefix, carryOut);
  event.waitUntil(reply.then((whole) => event.ports[0].postMessage(whole)));
});
