// Numbers and moves in words, as HTML. Numbers are written as they are at build time.
/* global Rules */
/* exported Words */

const Words = (() => {
  const FULL = 10n ** 15n;

  /** @type {(x: bigint | number, separator?: string) => string} */
  function number(x, separator = ',') {
    const digits = String(x);
    if (digits.length <= 15) return digits.replace(/\B(?=(\d{3})+$)/g, separator);
    const rounded = String(Math.floor((Number(digits.slice(0, 4)) + 5) / 10));
    return `${rounded[0]}.${rounded.slice(1, 3)}\u00a0×\u00a010<sup>${digits.length + rounded.length - 4}</sup>`;
  }

  /** @type {(x: bigint) => string} */
  const about = (x) => (x < FULL ? '' : 'about ') + number(x);

  /**
   * A long number as a short one times a power of two, if it is one; doubling makes many such.
   * @type {(x: bigint) => string}
   */
  function exactly(x) {
    if (x < FULL) return number(x);
    const twos = Rules.bitLength(x & -x) - 1;
    const rest = x >> BigInt(twos);
    if (rest >= FULL) return about(x);
    return `${rest === 1n ? '' : `${number(rest)}\u00a0×\u00a0`}2<sup>${twos}</sup>`;
  }

  /** @type {(x: bigint | number, noun: string) => string} */
  const count = (x, noun) => `${exactly(BigInt(x))} ${noun}${BigInt(x) === 1n ? '' : 's'}`;

  /** @type {(move: number) => string} */
  const side = (move) => (move % 2 ? 'alpha' : 'beta');

  /** @type {(move: number) => string} */
  const player = (move) => `<span class="${side(move)}">${move % 2 ? 'Alpha' : 'Beta'}</span>`;

  const M = '<i class="measure">M</i>';

  /** @type {(turn: Turn, factor: number) => string} */
  function move(turn, factor) {
    const takes = `${player(turn.number)} takes ${count(turn.take, 'stone')} from pile ${turn.pile + 1}`;
    if (!turn.exploded) return `${takes}.`;
    if (turn.p === 1) return `${takes} and wins.`;
    if (factor === 1) return `${takes}, emptying it.`;
    const one = turn.p === 2;
    const verb = ['double', 'triple'][factor - 2];
    const grow = verb ? verb + (one ? 's' : '') : `${one ? 'is' : 'are'} multiplied by ${factor}`;
    return `${takes}. It <span class="explosion">explodes</span>, and the other ${one ? 'pile' : 'piles'} ${grow}.`;
  }

  /** @type {(turn: Turn, factor: number) => string} */
  function drop(turn, factor) {
    const fall = turn.take * BigInt(factor) ** BigInt(turn.p);
    const take = exactly(turn.take);
    const product = `${factor}<sup>${turn.p}</sup>\u00a0×\u00a0${take.startsWith('about') ? 'that many' : take}`;
    return `${M} falls by ${fall < FULL ? `${product} = ${number(fall)}` : `exactly ${product}`}, to ${about(turn.measure)}.`;
  }

  /**
   * A whole move for a replay or a tooltip. Move 0 is the start.
   * @type {(turn: Turn | undefined, measure: bigint, factor: number) => string}
   */
  function tell(turn, measure, factor) {
    if (!turn) return `<b>The start.</b> ${M} is ${about(measure)}, and ${player(1)} is to move.`;
    return `<b>Move ${number(turn.number)}.</b> ${move(turn, factor)} ${drop(turn, factor)}`;
  }

  /** @type {(column: number) => string} */
  const place = (column) => (column <= 10 ? `${2 ** column}s column` : `column worth 2<sup>${column}</sup>`);

  /**
   * What the binary columns say that the player to move should do.
   * @type {(piles: bigint[], factor: number) => string}
   */
  function advice(piles, factor) {
    if (piles.every((size) => size === 0n)) return 'No stones are left, and the nim-sum is 0.';
    const sum = Rules.nimSum(piles);
    if (!Rules.nimSumDecides(piles, factor)) return `The nim-sum is ${about(sum)}, but with factor ${factor} it does not decide who wins.`;
    const win = Rules.balancingMove(piles);
    if (!win) return 'Every column is even, so the nim-sum is 0. Any move makes some column odd: the player to move is losing.';
    const size = piles[win.pile];
    return `The nim-sum is ${exactly(sum)}. Its leftmost 1 is in the ${place(Rules.bitLength(sum) - 1)}, and the pile of ${exactly(size)} has a 1 there. ` +
      `<b>Take ${exactly(win.take)} from that pile</b> (pile ${win.pile + 1}), leaving ${exactly(size - win.take)}, and every column is even.`;
  }

  /** @type {(html: string) => string} */
  const plain = (html) => html.replaceAll('<sup>', '^').replace(/<[^>]+>/g, '');

  return { number, about, exactly, count, side, player, move, drop, tell, advice, plain, M };
})();
