// “Save on this device”: the button at the foot of a published page. worker.js does the saving.

async function offerToSave() {
  /** @type {HTMLElement | null} */
  const panel = document.querySelector('.device');
  const previewed = document.querySelector('script[src="/reload.js"]');
  if (!panel || previewed || !location.protocol.startsWith('http') || !navigator.serviceWorker) return;
  const script = new URL(panel.dataset.worker ?? '', location.href).href;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: panel.dataset.manifest }));

  /** @type {(state: 'unsaved' | 'saving' | 'saved' | 'failed') => void} */
  const show = (state) => {
    panel.hidden = false;
    panel.dataset.state = state;
    for (const part of panel.querySelectorAll('[data-when]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-when')?.split(' ').includes(state));
    }
  };

  /** @type {(registration: ServiceWorkerRegistration, order: string) => Promise<boolean>} whether the site is saved afterwards */
  const ask = (registration, order) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(order, [port2]);
  });

  /** A site in a folder above this one may have a worker too. */
  async function ours() {
    const found = await navigator.serviceWorker.getRegistration(script);
    return found?.active?.scriptURL === script ? found : undefined;
  }

  async function save() {
    show('saving');
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: 'none' });
    const whole = await ask(registration, 'save');
    if (!whole) await ask(registration, 'remove');
    show(whole ? 'saved' : 'failed');
  }

  async function remove() {
    const registration = await ours();
    if (registration) await ask(registration, 'remove');
    show('unsaved');
  }

  /** @param {'check' | 'update'} order */
  async function refresh(order) {
    const registration = await ours();
    const whole = registration && await ask(registration, order);
    if (panel?.dataset.state !== 'saving') show(whole ? 'saved' : 'unsaved');
  }

  const startSaving = () => save().catch(() => show('failed'));
  panel.querySelector('button')?.addEventListener('click', () => {
    if (panel.dataset.state === 'saved') remove();
    else if (panel.dataset.state !== 'saving') startSaving();
  });
  // While this page was out of sight, another may have removed the copy, or a phone may have stopped the worker.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || panel.dataset.state === 'failed') return;
    if (panel.dataset.state === 'saving') startSaving();
    else refresh('check');
  });
  await refresh('check');
  await refresh('update');
}

offerToSave();
