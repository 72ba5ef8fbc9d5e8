// A saved copy of the site: one cache, with each file under its versioned address, and their list put in last.

/** @typedef {Record<string, string>} List each file's SHA-256, by its path */
/** @typedef {{cache: Cache, list: List}} Copy */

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
    if (list) return { cache: await caches.open(cacheName), list: await list.json() };
  }
  return undefined;
}

/** @type {(copy: Copy) => Promise<boolean>} whether every file is really there */
export async function isWhole({ cache, list }) {
  const held = new Set((await cache.keys()).map((request) => request.url));
  return Object.keys(list).every((path) => held.has(new URL(addressOf(list, path)).href));
}

/** @type {(copy: Copy) => Promise<boolean>} whether another build is known to be published */
export const isStale = async ({ cache }) => Boolean(await cache.match(staleAddress));

/** @type {(copy: Copy, stale: boolean) => Promise<unknown>} */
export const markStale = ({ cache }, stale) => (stale ? cache.put(staleAddress, new Response()) : cache.delete(staleAddress));

/** @param {string} [but] */
export async function forget(but) {
  for (const name of await ourCaches()) if (name !== but) await caches.delete(name);
}
