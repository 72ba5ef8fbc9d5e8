// Keeps what a reader has done to a figure for as long as the tab lives: across a reload, Back, or a trip to another page.

/**
 * @template T
 */
export class Keep {
  /**
   * @param {Element} figure
   * @param {string} basis what the state rests on; if the site is rebuilt with another, the state is dropped
   */
  constructor(figure, basis) {
    this.key = `explosive-nim ${location.pathname} ${figure.id}`;
    this.basis = basis;
  }

  /** @returns {T | undefined} */
  load() {
    try {
      const { basis, state } = JSON.parse(sessionStorage.getItem(this.key) ?? '{}');
      return basis === this.basis ? state : undefined;
    } catch {
      return undefined; // the reader has turned storage off
    }
  }

  /** @param {T} state */
  save(state) {
    try {
      sessionStorage.removeItem(this.key); // so that a state too large to keep leaves no older one behind
      sessionStorage.setItem(this.key, JSON.stringify({ basis: this.basis, state }));
    } catch {
      // Storage is off, or full.
    }
  }
}
