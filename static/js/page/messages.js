// How a page reaches the service worker. No wait here is endless, since a network can fall silent and a message can be lost.
/** @import { Order, Report } from '../worker.js' */
/** @import { Problem } from '../worker/download.js' */

const SILENCE_MS = 20000;
const REPLY_MS = 4000;
const TRIES = 3;
const REFUSALS = ['NotSupportedError', 'SecurityError']; // With these, a browser says that the site may store nothing.

/** @type {(ms: number) => Promise<undefined>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(registration?: ServiceWorkerRegistration) => ServiceWorker | null | undefined} */
const newestIn = (registration) => registration?.installing ?? registration?.waiting ?? registration?.active;

/** @type {(script: string) => Promise<ServiceWorkerRegistration | undefined>} A site in a folder above this one may have a worker too. */
export async function find(script) {
  const found = await Promise.race([navigator.serviceWorker.getRegistration(script).catch(() => undefined), pause(REPLY_MS)]);
  return newestIn(found)?.scriptURL === script ? found : undefined;
}

/**
 * Registers the worker, even if there seems to be one: the browser may have that queued for removal, and this waits its turn.
 * @type {(script: string, stop: AbortSignal) => Promise<ServiceWorkerRegistration | Problem>}
 */
export async function register(script, stop) {
  // Registering cannot be called off, and one that hangs holds up every later try. So a request that can be goes first.
  const attempt = async () => {
    await (await fetch(script, { cache: 'no-store', signal: stop })).text();
    return navigator.serviceWorker.register(script, { updateViaCache: 'none' }).catch(({ name }) => (REFUSALS.includes(name) ? 'blocked' : 'offline'));
  };
  return (await Promise.race([attempt().catch(() => undefined), pause(SILENCE_MS)])) ?? 'offline';
}

/** @type {(registration: ServiceWorkerRegistration, message: Order | 'check') => Promise<Report | undefined>} */
export async function ask(registration, message) {
  for (let i = 0; i < TRIES; i++) {
    const { port1, port2 } = new MessageChannel();
    // A worker from another build may answer in other words. That is no report, but its successor may yet give one.
    /** @type {Promise<Report>} */
    const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => isReport(data) && resolve(data)));
    newestIn(registration)?.postMessage(message, [port2]);
    const report = await Promise.race([reply, pause(REPLY_MS)]);
    if (report !== undefined) return report;
  }
  return undefined;
}

/** @type {(data: any) => boolean} */
const isReport = (data) => typeof data?.busy === 'boolean' && typeof data.whole === 'boolean';
