// Returns a reader to their place after Back or a reload. The browser tries too, but before our scripts have given the page its full height.
import { Shelf } from './shelf.js';

const SETTLED_MS = 3000;

function keepPlace() {
  const places = new Shelf(`${location.pathname} place`, () => '');
  const entry = () => `${history.state?.visit} ${location.hash}`;
  addEventListener('pagehide', () => places.put(entry(), `${innerWidth} ${scrollY}`));

  const [width, place] = places.get(entry())?.split(' ').map(Number) ?? [];
  if (width !== innerWidth) return; // At another width the browser knows better.
  // A reader who is more than a screen away has gone there on purpose.
  const watcher = new ResizeObserver(() => Math.abs(scrollY - place) < innerHeight && scrollTo(0, place));
  watcher.observe(document.body);
  const stop = () => watcher.disconnect();
  for (const name of ['pointerdown', 'wheel', 'keydown', 'popstate', 'pagehide']) addEventListener(name, stop);
  setTimeout(stop, SETTLED_MS);
}

if (!document.querySelector('.paged main')) keepPlace(); // In the one-file copy, chapters.js does this.
