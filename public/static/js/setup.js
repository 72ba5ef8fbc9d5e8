// Choosing a game's position and who starts, and sharing them in the address: #piles=3+4+5&first=you
/* edition 2 */
/* global Figures, Piles, Words */
/* exported Setup */

const Setup = (() => {
  /**
   * @param {HTMLElement} figure
   * @param {(piles: bigint[], readerStarts: boolean) => void} onStart
   */
  function attach(figure, onStart) {
    const field = Figures.part(figure, 'piles');
    const first = Figures.part(figure, 'first');
    const link = /** @type {HTMLAnchorElement} */ (Figures.part(figure, 'link'));
    // With several games on a page, the address belongs to the last: the sandbox.
    const ownsAddress = figure === [...document.querySelectorAll('figure.kind-play')].pop();

    const start = () => Figures.attempt(field, Figures.part(figure, 'setup-message'), () => {
      const piles = Piles.parse(field.value);
      link.hash = `piles=${Piles.write(piles).replaceAll(', ', '+')}&first=${first.value}`;
      Figures.part(figure, 'copied').textContent = '';
      onStart(piles, first.value === 'you');
    });

    function followAddress() {
      const address = new URLSearchParams(location.hash.slice(1));
      if (!address.has('piles')) return;
      field.value = address.get('piles') ?? '';
      first.value = address.get('first') === 'opponent' ? 'opponent' : 'you';
      Figures.part(figure, 'choose').setAttribute('open', '');
      start();
      figure.scrollIntoView();
    }

    function startAndShare() {
      start();
      if (field.ariaInvalid) return;
      if (ownsAddress) history.replaceState(null, '', link.href);
      Figures.part(figure, 'board').scrollIntoView({ block: 'nearest' });
    }

    Figures.part(figure, 'setup').addEventListener('submit', (event) => {
      event.preventDefault();
      startAndShare();
    });
    for (const preset of figure.querySelectorAll('[data-piles]')) {
      preset.addEventListener('click', () => {
        field.value = preset.getAttribute('data-piles') ?? '';
        startAndShare();
      });
    }
    link.hash = `piles=${field.value.replaceAll(', ', '+')}&first=you`;

    // Following the link would throw the game away.
    link.addEventListener('click', (event) => {
      event.preventDefault();
      if (ownsAddress) history.replaceState(null, '', link.href);
      const say = (/** @type {string} */ words) => () => (Figures.part(figure, 'copied').textContent = words);
      Promise.resolve().then(() => navigator.clipboard.writeText(link.href)).then(say(Words.play.copied), say(link.href));
    });

    if (!ownsAddress) return;
    addEventListener('hashchange', followAddress);
    // A link to the address that the page already has fires no hashchange.
    addEventListener('click', (event) => {
      const clicked = /** @type {Element} */ (event.target).closest('a');
      if (!event.defaultPrevented && clicked?.href === location.href) followAddress();
    });
    followAddress();
  }

  return { attach };
})();
