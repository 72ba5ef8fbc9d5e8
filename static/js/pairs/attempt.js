// A move that the reader is still making up. It changes one pile, and can be changed again or taken back.

export class Attempt {
  /** @param {bigint[]} from */
  constructor(from) {
    this.from = from;
    this.piles = from;
    /** This pile was put back by the last change, or it is -1. */
    this.restored = -1;
  }

  /** @returns {number} the pile that has been changed, or -1 */
  get pile() {
    return this.piles.findIndex((size, i) => size !== this.from[i]);
  }

  /**
   * A move touches one pile, so any other goes back to how it was.
   * @param {number} pile
   * @param {bigint} size
   */
  leave(pile, size) {
    this.restored = this.pile === pile ? -1 : this.pile;
    this.piles = this.from.map((was, i) => (i === pile ? size : was));
  }

  /** @returns {{from: string[], piles: string[], restored: number}} */
  save() {
    return { from: this.from.map(String), piles: this.piles.map(String), restored: this.restored };
  }

  /** @type {(saved: ReturnType<Attempt['save']>) => Attempt} */
  static restore({ from, piles, restored }) {
    return Object.assign(new Attempt(from.map(BigInt)), { piles: piles.map(BigInt), restored });
  }
}
