// What every live figure needs: its element, its data, and the game in that data.
/* edition 2 */
/* global Game */
/* exported Figures */

/**
 * @typedef {object} GameData
 * @property {string[]} [sizes] the piles, in decimal
 * @property {{first: string, count: number}} [run] in place of sizes, piles that count up by one
 * @property {number} factor
 * @property {string} [moves] each is "pile" for all of it, "pile:take", or "pile:m:e" to take m·2^e
 */

const Figures = (() => {
  /**
   * Calls start for each figure of a kind that has come with a game to bring to life.
   * @type {(kind: string, start: (figure: HTMLElement) => void) => void}
   */
  function each(kind, start) {
    for (const figure of document.querySelectorAll(`figure.kind-${kind}`)) {
      if (part(figure, 'game')) start(/** @type {HTMLElement} */ (figure));
    }
  }

  /**
   * Finds a part that the build is known to have written.
   * @template {HTMLElement} [T=HTMLInputElement]
   * @param {Element} figure
   * @param {string} name
   * @returns {T}
   */
  function part(figure, name) {
    return /** @type {T} */ (figure.querySelector(`[data-part="${name}"]`));
  }

  /**
   * @template T
   * @param {() => T} make
   * @returns {() => T}
   */
  function once(make) {
    /** @type {T | undefined} */
    let made;
    return () => (made ??= make());
  }

  /** @type {(data: GameData) => bigint[]} */
  function startOf({ sizes = [], run }) {
    if (!run) return sizes.map(BigInt);
    const first = BigInt(run.first);
    return Array.from({ length: run.count }, (_, i) => first + BigInt(i));
  }

  /** @type {(figure: Element) => Game} */
  function game(figure) {
    // A game with moves is shared by the page's figures, each of which names its record.
    const own = part(figure, 'game');
    const record = own.getAttribute('value');
    const holder = record ? document.querySelector(`script[data-record="${CSS.escape(record)}"]`) : own;
    return replay(JSON.parse(holder?.textContent ?? ''));
  }

  /**
   * Sets a game up and plays its moves. Positions are never shipped.
   * @type {(data: GameData) => Game}
   */
  function replay(data) {
    const played = new Game(startOf(data), data.factor);
    for (const move of data.moves?.split(' ') ?? []) {
      const [index, take, twos = '0'] = move.split(':');
      const pile = Number(index);
      played.play({ pile, take: take ? BigInt(take) << BigInt(twos) : played.size(pile) });
    }
    return played;
  }

  /**
   * Runs an action that reads a field. If it refuses what was typed, the reason appears in place.
   * @type {(field: HTMLInputElement, message: HTMLElement, action: () => void) => void}
   */
  function attempt(field, message, action) {
    message.textContent = '';
    field.removeAttribute('aria-invalid');
    try {
      action();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      message.textContent = error.message;
      field.setAttribute('aria-invalid', 'true');
    }
  }

  /**
   * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
   * @type {(button: HTMLElement, able: boolean) => void}
   */
  const enable = (button, able) => button.setAttribute('aria-disabled', String(!able));

  /** @type {(figure: Element, name: string, action: () => void) => void} */
  function onPress(figure, name, action) {
    const button = part(figure, name);
    button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
  }

  return { each, part, once, game, replay, attempt, enable, onPress };
})();
