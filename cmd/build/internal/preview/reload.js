// Added to each page by the preview. Reloads it after a good build, shows a bad one's faults, and says where each figure comes from.

(() => {
  const version = document.currentScript?.dataset.version;
  const placeKey = `preview-place:${location.pathname}`;

  /** @type {Record<string, string>} The entry for "" is for any figure that has none of its own. */
  const origins = JSON.parse(document.currentScript?.dataset.origins ?? 'null') ?? {};
  for (const figure of document.querySelectorAll('article figure[id]')) {
    const origin = document.createElement('p');
    origin.className = 'preview-origin screen-only';
    origin.textContent = origins[figure.id] ?? origins[''] ?? '';
    origin.style.cssText = 'margin: 0.4rem auto 0; max-width: var(--column); font: 13px/1.5 ui-monospace, monospace; color: var(--explosion)';
    if (origin.textContent) figure.append(origin);
  }

  /**
   * What the author has unfolded or slid, each named by its figure, so that an edit elsewhere does not move it.
   * @returns {[string, HTMLDetailsElement | HTMLInputElement][]}
   */
  const handled = () => [...document.querySelectorAll('figure')].flatMap((figure) =>
    [...figure.querySelectorAll('details'), ...figure.querySelectorAll('input')]
      .filter((part) => part instanceof HTMLDetailsElement || part.type === 'range')
      .map((part, i) => /** @type {[string, typeof part]} */ ([`${figure.id} ${figure.classList[0]} ${i}`, part])));

  /** @type {(part: HTMLDetailsElement | HTMLInputElement) => string} */
  const setting = (part) => (part instanceof HTMLDetailsElement ? String(part.open) : part.value);

  // Only what the author changed is kept, so that an edit to a figure's own “after” still shows.
  const asBuilt = new Map(handled().map(([name, part]) => [name, part instanceof HTMLDetailsElement ? setting(part) : part.defaultValue]));

  function keepPlace() {
    const changed = handled().map(([name, part]) => [name, setting(part)]).filter(([name, value]) => asBuilt.get(name) !== value);
    sessionStorage.setItem(placeKey, JSON.stringify({ top: scrollY, parts: Object.fromEntries(changed) }));
  }

  /** @type {(place: {top: number, parts: Record<string, string>}) => void} */
  function returnTo({ top, parts }) {
    for (const [name, part] of handled().filter(([name]) => name in parts)) {
      if (part instanceof HTMLDetailsElement) {
        part.open = parts[name] === 'true';
      } else {
        part.value = parts[name];
        part.dispatchEvent(new Event('input'));
      }
    }
    document.fonts.ready.then(() => scrollTo({ top, behavior: 'instant' }));
  }

  const place = sessionStorage.getItem(placeKey);
  sessionStorage.removeItem(placeKey);
  if (place) addEventListener('load', () => returnTo(JSON.parse(place)));

  const badge = document.createElement('p');
  badge.id = 'preview:building';
  badge.textContent = 'Building…';
  badge.setAttribute('role', 'status');
  badge.style.cssText = `position: fixed; inset: auto 1rem 1rem auto; z-index: 100000000; margin: 0; padding: 0.5rem 1rem;
    border-radius: 2rem; font: 600 14px system-ui, sans-serif; color: #fff4ec; background: #2a1611; outline: 1px solid #ff9550`;

  const overlay = document.createElement('pre');
  overlay.id = 'preview:faults';
  overlay.setAttribute('role', 'alert');
  overlay.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 99999999; max-height: 70vh; margin: 0; padding: 1.5rem;
    overflow: auto; white-space: pre-wrap; font: 14px/1.5 ui-monospace, monospace; color: #fff4ec; background: #2a1611;
    border: 0; border-bottom: 4px solid #ff9550; border-radius: 0; box-shadow: 0 0 0 100vmax #0006`;

  /** @type {(event: MessageEvent<string>) => void} */
  function hear(event) {
    /** @type {{version: string, faults: string, building: boolean}} */
    const state = JSON.parse(event.data);
    if (state.building) document.body.append(badge);
    else badge.remove();
    if (state.faults) {
      overlay.textContent = `The site did not build. Mend this, and save.\n\n${state.faults}`;
      document.body.append(overlay);
    } else if (state.version !== version) {
      keepPlace();
      location.reload();
    }
  }

  // A browser allows six connections to a server, so only tabs that are in view keep one.
  /** @type {EventSource | undefined} */
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource('/events');
    events.addEventListener('message', hear);
  }
  document.addEventListener('visibilitychange', listen);
  listen();
})();
