// Saves the build that is published, whole or not at all.
import * as Copy from './copy.js';
/** @import { List } from './copy.js' */

/**
 * The site cannot be reached, or is no longer there; a file did not arrive, or is not the one listed;
 * there is no room; the browser lets the site store nothing; or a later order took over.
 * @typedef {'offline' | 'gone' | 'connection' | 'mismatch' | 'space' | 'blocked' | 'stopped'} Problem
 */

const SILENCE_MS = 20000; // with no byte of any file

/** @extends {Error} */
class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem);
    this.problem = problem;
  }
}

/** Downloads that end together: when they are stopped, or when all of them have fallen silent. */
class Downloads extends AbortController {
  timer = 0;

  hear() {
    clearTimeout(this.timer);
    this.timer = self.setTimeout(() => this.abort(), SILENCE_MS);
  }

  /**
   * @param {string} address
   * @param {Problem} missing what it means if the host has no such file
   * @param {Problem} failed and what, if it does not arrive
   * @returns {Promise<Blob>}
   */
  async get(address, missing, failed) {
    try {
      this.hear();
      const response = await fetch(address, { cache: 'no-store', signal: this.signal });
      if (!response.ok) throw new Failure(response.status === 404 ? missing : failed);
      const parts = [];
      for (let reader = response.body?.getReader(), part; (part = (await reader?.read())?.value); this.hear()) parts.push(part);
      return new Blob(parts, { type: response.headers.get('Content-Type') ?? '' });
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(failed);
    }
  }

  /** @type {(list: List, path: string) => Promise<Response>} */
  async checked(list, path) {
    const file = await this.get(Copy.addressOf(list, path), 'mismatch', 'connection');
    const sum = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    if ([...sum].map((byte) => byte.toString(16).padStart(2, '0')).join('') !== list[path]) throw new Failure('mismatch');
    return new Response(file);
  }
}

/** @type {(downloads: Downloads, name: string) => Promise<void>} It lets go of the copy before only when the new one is whole. */
async function fill(downloads, name) {
  const text = await (await downloads.get(Copy.listAddress, 'gone', 'offline')).text();
  /** @type {List} */
  const list = JSON.parse(text);
  const old = await Copy.newest();
  const same = JSON.stringify(old?.list) === JSON.stringify(list);
  if (old) await Copy.markStale(old, !same);
  if (old && same && await Copy.isWhole(old)) return;
  const cache = await caches.open(name);
  await Promise.all(Object.keys(list).map(async (path) => {
    const address = Copy.addressOf(list, path);
    await cache.put(address, (old && await Copy.find(old, address)) ?? await downloads.checked(list, path));
  }));
  await cache.put(Copy.listAddress, new Response(text));
  await Copy.forget(name);
}

/** @type {(stop: AbortSignal) => Promise<Problem | undefined>} */
export async function save(stop) {
  const [downloads, name] = [new Downloads(), Copy.prefix + crypto.randomUUID()];
  stop.addEventListener('abort', () => downloads.abort());
  try {
    stop.throwIfAborted();
    await fill(downloads, name);
    return undefined;
  } catch (error) {
    downloads.abort();
    await caches.delete(name);
    if (stop.aborted) return 'stopped';
    return error instanceof Failure ? error.problem : error instanceof SyntaxError ? 'mismatch' : 'space';
  } finally {
    clearTimeout(downloads.timer);
  }
}
