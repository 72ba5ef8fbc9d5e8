// A saved copy of the site: one cache, with each file under its versioned address, and their list put in last.

/** @typedef {Record<string, string>} List each file's SHA-256, by its path */
/** @typedef {{cacheName: string, list: List}} Copy */

export const home = new URL('.', location.href);
export const listAddress = new URL('saved-site.json', home).href;
const staleAddress = `${listAddress}?stale`;
// Other sites share the origin. A path has no spaces, so no other's name starts like this.
export const prefix = `explosive-nim ${home.pathname} `;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** @type {(list: List, path: string) => string} A file's address, with the query that pages give a static one. */
export const addressOf = (list, path) => `${home}${path.split('/').map(encodeURIComponent).join('/')}?v=${list[path].slice(0, 10)}`;

/** @returns {Promise<Copy | undefined>} */
export async function newest() {
  for (const cacheName of (await ourCaches()).reverse()) {
    const list = await caches.match(listAddress, { cacheName });
    if (list) return { cacheName, list: await list.json() };
  }
  return undefined;
}

/**
 * Reading never opens the cache, which would bring back one that has just been removed.
 * @type {(copy: Copy, address: string) => Promise<Response | undefined>}
 */
export const find = ({ cacheName }, address) => caches.match(address, { cacheName });

/** @type {(copy: Copy) => Promise<boolean>} whether every file is really there */
export async function isWhole(copy) {
  return (await Promise.all(Object.keys(copy.list).map((path) => find(copy, addressOf(copy.list, path))))).every(Boolean);
}

/** @type {(copy: Copy) => Promise<boolean>} whether another build is known to be published */
export const isStale = async (copy) => Boolean(await find(copy, staleAddress));

/** @type {(copy: Copy, stale: boolean) => Promise<unknown>} */
export async function markStale({ cacheName }, stale) {
  const cache = await caches.open(cacheName);
  return stale ? cache.put(staleAddress, new Response()) : cache.delete(staleAddress);
}

/** @param {string} [but] */
export async function forget(but) {
  for (const name of await ourCaches()) if (name !== but) await caches.delete(name);
}
