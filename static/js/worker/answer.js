// Answers a request from the network, or else from the saved copy, as the host would.
import * as Copy from './copy.js';

const PATIENCE_MS = 2500;

// These errors are about the file that was asked for. Any other says that the host is in trouble, or is turning readers away.
const ABOUT_THE_FILE = [404, 410, 416];

/** @type {(path: string) => string} Unlike decodeURIComponent, this bears a stray %. */
const decoded = (path) => new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? '';

/** @type {(request: Request) => Promise<Response>} */
export async function to(request) {
  const copy = await Copy.newest();
  if (!copy) return fetch(request);
  const { list } = copy;
  const url = new URL(request.url);
  const asked = decoded(url.pathname.slice(Copy.home.pathname.length));
  /** @type {(path: string) => Promise<Response | undefined>} */
  const open = async (path) => (Object.hasOwn(list, path) ? Copy.find(copy, Copy.addressOf(list, path)) : undefined);

  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) => Object.hasOwn(list, name));
  const file = path && await open(path);
  // An address with a version is for those very bytes, so a page never gets another build's script for being slow.
  const version = url.searchParams.get('v');
  if (file && version && list[path].startsWith(version)) return ranged(file, request);

  if (file) return version ? fresh(request, ranged(file, request)) : patiently(request, ranged(file, request));
  if (Object.hasOwn(list, `${asked}/index.html`)) return patiently(request, Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
  // This may be a new page, so a slow host is waited for.
  const missing = request.mode === 'navigate' && await open('404.html');
  return missing ? fresh(request, new Response(missing.body, { status: 404, headers: missing.headers })) : fetch(request);
}

/**
 * The host's answer, unless it has failed or no longer has the site. A page that was withdrawn stays so.
 * @type {(request: Request, kept: Response | Promise<Response>) => Promise<Response>}
 */
async function fresh(request, kept) {
  try {
    // Given any option, fetch would drop the range.
    const response = await (request.headers.has('Range') ? fetch(request) : fetch(request, { cache: 'no-cache' }));
    const gone = response.status === 404 && !(await fetch(Copy.listAddress, { method: 'HEAD', cache: 'no-store' })).ok;
    return gone || (response.status >= 400 && !ABOUT_THE_FILE.includes(response.status)) ? kept : response;
  } catch {
    return kept;
  }
}

/** @type {typeof fresh} */
const patiently = (request, kept) => Promise.race([fresh(request, kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);

/**
 * The part of a file that was asked for, without which a sound or a film cannot seek.
 * @type {(file: Response, request: Request) => Promise<Response>}
 */
async function ranged(file, request) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get('Range') ?? '') ?? [];
  if (!from && !to) return file;
  const whole = await file.blob();
  const { size, type } = whole;
  const first = from ? Number(from) : Math.max(0, size - Number(to));
  const last = from && to ? Math.min(Number(to), size - 1) : size - 1;
  if (first > last) return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  const headers = { 'Content-Range': `bytes ${first}-${last}/${size}`, 'Content-Length': String(last + 1 - first), 'Accept-Ranges': 'bytes' };
  return new Response(whole.slice(first, last + 1, type), { status: 206, headers });
}
