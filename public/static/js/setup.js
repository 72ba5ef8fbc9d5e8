// Choosing a game's position and who starts, and sharing them in the address: #piles=3+4+5&first=you
/* global Figures, Piles */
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

    const start = () => Figures.attempt(field, Figures.part(figure, 'setup-message'), () => {
      const piles = Piles.parse(field.value);
      link.hash = `piles=${Piles.write(piles).replaceAll(', ', '+')}&first=${first.value}`;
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
      if (!field.ariaInvalid) history.replaceState(null, '', link.href);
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

    // With several games on a page, the address belongs to the last: the sandbox.
    if (figure === [...document.querySelectorAll('figure.kind-play')].pop()) {
      addEventListener('hashchange', followAddress);
      followAddress();
    }
  }

  return { attach };
})();
