// Added to each page by the preview. Reloads it after a good build, and shows a bad one's faults.

(() => {
  const version = document.currentScript?.dataset.version;
  const scrollKey = `preview-scroll:${location.pathname}`;

  const savedScroll = sessionStorage.getItem(scrollKey);
  sessionStorage.removeItem(scrollKey);
  if (savedScroll) {
    addEventListener('load', () => document.fonts.ready.then(() => scrollTo({ top: Number(savedScroll), behavior: 'instant' })));
  }

  const overlay = document.createElement('pre');
  overlay.id = 'preview:faults';
  overlay.setAttribute('role', 'alert');
  overlay.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 99999999; max-height: 70vh; margin: 0; padding: 1.5rem;
    overflow: auto; white-space: pre-wrap; font: 14px/1.5 ui-monospace, monospace; color: #fff4ec; background: #2a1611;
    border: 0; border-bottom: 4px solid #ff9550; border-radius: 0; box-shadow: 0 0 0 100vmax #0006`;

  /** @type {(event: MessageEvent<string>) => void} */
  function hear(event) {
    /** @type {{version: string, faults: string}} */
    const state = JSON.parse(event.data);
    if (state.faults) {
      overlay.textContent = `The site did not build. Mend this, and save.\n\n${state.faults}`;
      document.body.append(overlay);
    } else if (state.version !== version) {
      sessionStorage.setItem(scrollKey, String(scrollY));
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
