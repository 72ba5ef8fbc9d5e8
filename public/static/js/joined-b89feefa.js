
(async () => {
  const panel = document.querySelector('.device');
  const previewed = document.querySelector('script[src="/reload.js"]');
  if (!panel || previewed || !location.protocol.startsWith('http') || !navigator.serviceWorker) return;
  const script = new URL(panel.dataset.worker ?? '', location.href).href;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: panel.dataset.manifest }));

  const show = (state) => {
    panel.hidden = false;
    panel.dataset.state = state;
    for (const part of panel.querySelectorAll('[data-when]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-when')?.split(' ').includes(state));
    }
  };

  const ask = (registration, order) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(order, [port2]);
  });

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
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || panel.dataset.state === 'failed') return;
    if (panel.dataset.state === 'saving') startSaving();
    else refresh('check');
  });
  await refresh('check');
  await refresh('update');
})();


(() => {
  const NARROWEST_LINE = 12; // in ems

  function emsOf(formula) {
    const width = formula.querySelector('.katex-html')?.getBoundingClientRect().width ?? 0;
    return width / parseFloat(getComputedStyle(formula).fontSize);
  }

  function measure() {
    const formulas = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.katex'))];
    document.documentElement.classList.add('measuring');
    const ems = formulas.map(emsOf);
    document.documentElement.classList.remove('measuring');
    formulas.forEach((formula, i) => {
      if (ems[i] <= NARROWEST_LINE) return;
      formula.classList.add('rigid');
      formula.style.setProperty('--ems', String(ems[i]));
    });
    markScrolling();
  }

  function markScrolling() {
    const boxes = [...document.querySelectorAll('.rigid')].map((formula) => formula.closest('.katex-display') ?? formula);
    const scrolling = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    for (const box of boxes) {
      if (scrolling.includes(box)) box.setAttribute('tabindex', '0');
      else box.removeAttribute('tabindex');
    }
  }

  measure();
  document.fonts.ready.then(measure);
  addEventListener('toggle', measure, true); // a folded formula may have had no width
  addEventListener('beforeprint', measure);
  addEventListener('resize', markScrolling);
})();

