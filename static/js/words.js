// Every sentence and label that a script makes, in the browser or for a still picture. No script reads
// them back, so they can be reworded freely. They are HTML, except where a comment says plain text.
import * as Rules from './rules.js';
/** @import { Layout } from './draw/arena.js' */
/** @import { Place } from './figures/map.js' */
/** @import { Review } from './match.js' */
/** @import { Move, Turn } from './rules.js' */

// Numbers, written as they are at build time.

const FULL_DIGITS = 15;
const FULL = 10n ** BigInt(FULL_DIGITS);
const TIMES = '\u00a0×\u00a0';

/**
 * An exponent. By its class, the style sheet has a screen reader say “to the power”, and page/copy.js copies a caret.
 * @type {(exponent: number | string) => string}
 */
export const raised = (exponent) => `<sup class="power">${exponent}</sup>`;

/** @type {(x: bigint | number, separator?: string) => string} */
const inFull = (x, separator = ',') => String(x).replace(/\B(?=(\d{3})+$)/g, separator);

/** @type {(x: bigint | number, separator?: string) => string} */
export function number(x, separator = ',') {
  const digits = String(x);
  if (digits.length <= FULL_DIGITS) return inFull(x, separator);
  const rounded = String(Math.floor((Number(digits.slice(0, 4)) + 5) / 10));
  return `${rounded[0]}.${rounded.slice(1, 3)}${TIMES}10${raised(digits.length + rounded.length - 4)}`;
}

/** @type {(digits: string) => boolean} Such a number is rounded in a sentence. */
export const isLong = (digits) => digits.length > FULL_DIGITS;

/** @type {(x: bigint) => string} */
export const about = (x) => (x < FULL ? '' : 'about ') + number(x);

/**
 * Whether a number is too long to write exactly, even as a short one times a power of two.
 * @type {(x: bigint) => boolean}
 */
const mustRound = (x) => x >= FULL && x >> BigInt(Rules.twosIn(x)) >= FULL;

/**
 * A long number as a short one times a power of two, if it is one; doubling makes many such.
 * @type {(x: bigint) => string}
 */
function exactly(x) {
  if (x < FULL || mustRound(x)) return about(x);
  const twos = Rules.twosIn(x);
  const rest = x >> BigInt(twos);
  return `${rest === 1n ? '' : number(rest) + TIMES}2${raised(twos)}`;
}

/** @type {(x: bigint | number, noun: string) => string} */
const count = (x, noun) => `${exactly(BigInt(x))} ${noun}${BigInt(x) === 1n ? '' : 's'}`;

/** @type {(sizes: bigint[]) => string} */
const list = (sizes) => sizes.map((size) => number(size, '')).join(', ');

/** @type {(html: string) => string} */
export const plain = (html) => html.replace(/<sup[^>]*>/g, '^').replace(/<[^>]+>/g, '');

/** @type {(text: string) => string} */
export const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

// Names.

export const M = '<i class="measure">M</i>';

/**
 * The CSS class of the player who makes a move.
 * @type {(move: number) => string}
 */
export const side = (move) => (move % 2 ? 'alpha' : 'beta');

/** @type {(move: number) => string} */
const player = (move) => `<span class="${side(move)}">${move % 2 ? 'Alpha' : 'Beta'}</span>`;

/** @type {(index: number) => string} */
export const pile = (index) => `pile ${index + 1}`;

/** @type {(measure: bigint) => string} */
export const measureIs = (measure) => `${M} = ${number(measure)}`;

// Moves. With factor 1 nothing grows, so nothing is said to explode.

/** @type {(turn: Turn, factor: number) => string} */
export function move(turn, factor) {
  const takes = `${player(turn.number)} takes ${count(turn.take, 'stone')} from ${pile(turn.pile)}`;
  if (!turn.exploded) return `${takes}.`;
  if (turn.p === 1) return `${takes} and wins.`;
  if (factor === 1) return `${takes}, emptying it.`;
  const verb = ['double', 'triple'][factor - 2];
  const oneGrows = verb ? `pile ${verb}s` : `pile is multiplied by ${factor}`;
  const manyGrow = verb ? `piles ${verb}` : `piles are multiplied by ${factor}`;
  return `${takes}. It <span class="explosion">explodes</span>, and the other ${turn.p === 2 ? oneGrows : manyGrow}.`;
}

/** @type {(turn: Turn, factor: number) => string} */
function drop(turn, factor) {
  const fall = turn.take * BigInt(factor) ** BigInt(turn.p);
  const take = mustRound(turn.take) ? 'that many' : exactly(turn.take);
  const product = `${factor}${raised(turn.p)}${TIMES}${take}`;
  const amount = fall < FULL ? `${product} = ${number(fall)}` : `exactly ${product}`;
  return `${M} falls by ${amount}, to ${about(turn.measure)}.`;
}

/**
 * A whole move for a replay or a plot. Move 0 is the start.
 * @type {(turn: Turn | undefined, measure: bigint, factor: number) => string}
 */
export function tell(turn, measure, factor) {
  if (!turn) return `<b>The start.</b> ${M} is ${about(measure)}, and ${player(1)} is to move.`;
  return `<b>Move ${number(turn.number)}.</b> ${move(turn, factor)} ${drop(turn, factor)}`;
}

// Advice.

/** @type {(column: number) => string} */
const place = (column) => (column <= 10 ? `${2 ** column}s column` : `column worth 2${raised(column)}`);

/** @type {(piles: bigint[]) => string} A reader who has found another winning move should not think it wrong. */
function otherWins(piles) {
  const others = Rules.balancingMoves(piles).length - 1;
  return others > 0 ? ` There are winning moves in ${number(others)} other piles too.` : '';
}

/**
 * What the binary columns say that the player to move should do.
 * @type {(piles: bigint[], factor: number) => string}
 */
export function advice(piles, factor) {
  if (piles.every((size) => size === 0n)) return 'No stones are left, and the nim-sum is 0.';
  const sum = Rules.nimSum(piles);
  if (!Rules.nimSumDecides(piles, factor)) {
    return `The nim-sum is ${about(sum)}, but with factor ${factor} it does not decide who wins.`;
  }
  const win = Rules.balancingMove(piles);
  if (!win) return 'Every column is even, so the nim-sum is 0. Any move makes some column odd: the player to move is losing.';
  const size = piles[win.pile];
  return `The nim-sum is ${exactly(sum)}. Its leftmost 1 is in the ${place(Rules.bitLength(sum) - 1)}, ` +
    `and the pile of ${exactly(size)} has a 1 there. <b>Take ${exactly(win.take)} from that pile</b> (${pile(win.pile)}), ` +
    `leaving ${exactly(size - win.take)}, and every column is even.${otherWins(piles)}`;
}

export const hint = {
  /** @type {(given: number) => string} Plain text. */
  button: (given) => ['Hint', 'Hint: which pile?', 'Hint: how many?'][given],
  /** @type {(column: number) => string} */
  column: (column) => `Write the piles in binary. The leftmost column with an odd number of 1s is <b>the ${place(column)}</b>.`,
  twins: 'Try to leave <b>two equal piles</b> and nothing else. Then you can copy every move.',
  /** @type {(index: number, column: number) => string} */
  pile: (index, column) => `Take from <b>${pile(index)}</b>, which has a 1 in the ${place(column)}.`,
  /** @type {(move: Move, size: bigint, byColumns: boolean) => string} */
  amount: ({ take }, size, byColumns) =>
    `<b>Take ${exactly(take)}</b>, leaving ${exactly(size - take)}${byColumns ? ', and every column is even' : ''}.`,
  balanced: 'In binary, every column has an even number of 1s. Any move spoils that, so <b>no move wins</b>.',
  hopeless: 'Against an opponent who makes no mistakes, <b>no move wins</b> from here.',
  hopeful: '<b>You can still win</b> from here.',
  searchFails: 'A search through every game finds that <b>no move wins</b>.',
  /** @type {(factor: number) => string} */
  searchWins: (factor) => `With factor ${factor} the nim-sum is no guide, but a search finds that <b>you can win</b>.`,
  /** @type {(index: number) => string} */
  searchPile: (index) => `Take from <b>${pile(index)}</b>.`,
};

// The pictures in draw/.

export const board = {
  /** @type {(piles: bigint[]) => string} */
  label: (piles) => plain(`Piles of ${list(piles)}`),
  /** @type {(left: number, tallest: bigint) => string} */
  many: (left, tallest) => `${count(left, 'pile')}; the tallest holds ${count(tallest, 'stone')}`,
  /** @type {(piles: number[]) => string} */
  closeup: (piles) => `A close-up of the first piles, which hold ${piles.join(', ')} stones`,
  empty: 'No stones are left',
};

export const bars = {
  /** @type {(weights: bigint[]) => string} */
  label: (weights) => plain(`The piles as bars, which weigh ${list(weights)}`),
  /** @type {(cells: bigint, weight: number) => string} */
  cells: (cells, weight) => `${count(cells, 'cell')} of weight ${weight}`,
  /** @type {(factor: number, p: number, weight: bigint) => string} */
  stone: (factor, p, weight) => `Each stone weighs ${factor}${raised(p)}${weight < 1000000n ? ` = ${number(weight)}` : ''}`,
  many: 'The piles by weight',
  empty: 'Nothing is left',
};

export const halves = {
  /** @type {(piles: bigint[], pieces: bigint) => string} */
  label: (piles, pieces) => plain(`Piles of ${list(piles)}${pieces > 1n ? `, with each of the first stones cut in ${number(pieces)}` : ''}`),
};

export const skyline = {
  /** @type {(digits: string) => string} */
  stones: (digits) => (isLong(digits) ? `Stones: a number of ${inFull(digits.length)}\u00a0digits` : count(BigInt(digits), 'stone')),
  /** @type {(part: bigint, whole: bigint) => string} */
  share(part, whole) {
    const percent = part ? Number((part * 10n ** 12n) / whole) / 1e10 : 0;
    const little = percent < 1e-6 ? 'almost 0' : percent.toPrecision(2);
    return `${percent >= 1 || !part ? Math.floor(percent) : little}% of ${M} is left`;
  },
  /** @type {(move: number, moves: number) => string} */
  count: (move, moves) => (move ? `Move ${number(move)} of ${number(moves)}.` : 'The start.'),
  closeup: 'What is left, magnified',
  /** @type {(moves: number) => string} */
  result: (moves) => `${player(moves)} takes the last stone.`,
  /** @type {(move: number, summary: string) => string} Plain text. */
  spoken: (move, summary) => `Move ${inFull(move)}. ${plain(summary)}.`,
};

export const columns = {
  /** @type {(count: number) => string} */
  more: (count) => `${number(count)} more pile${count === 1 ? '' : 's'}`,
  /** @type {(count: number) => string} */
  empty: (count) => `${number(count)} empty pile${count === 1 ? '' : 's'}`,
  stones: 'stones',
  powers: 'power of 2',
  ones: 'count of 1s',
  /** @type {(ones: number) => string} */
  parity: (ones) => (ones % 2 ? 'odd' : 'even'),
  sum: 'nim-sum',
  leave: 'leave',
  /** @type {(shown: number, all: number) => string} */
  some: (shown, all) => `${shown} of ${number(all)} columns`,
};

export const staircase = {
  stones: '<i>n</i>',
  move: 'move',
  summary: `This game is too large to draw stone by stone. Here is ${M} at a few of its moves, as a share of its start.`,
  /** @type {(measures: bigint[]) => string} */
  label: (measures) => `A staircase that only goes down. The measure M runs ${list(measures)}`,
  /** @type {(shown: number, all: number) => string} */
  part: (shown, all) => `These are the first ${shown} of the game’s ${count(all, 'move')}.`,
  /** @type {(part: bigint, whole: bigint) => string} */
  share(part, whole) {
    if (part > 0n && part * 100n < whole) return '&lt;1%';
    return `${(part * 100n) / whole}%`;
  },
};

/**
 * Keeps a short sum on one line.
 * @type {(sum: string) => string}
 */
export const together = (sum) => (sum.split('+').length > 5 ? sum : sum.replaceAll(' ', '\u00a0'));

/** @type {(items: string[]) => string} */
const listed = (items) => (items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}` : items[0]);

/** @type {(before: bigint, after: bigint) => string} */
const sumChange = (before, after) => `the nim-sum ${before === after ? 'stays' : `goes from ${about(before)} to`} ${about(after)}`;

/** @type {(factor: number) => string} */
const grow = (factor) => `<span class="explosion">${['double', 'triple'][factor - 2] ?? `grow ${factor}-fold`}</span>`;

export const shift = {
  /** @type {(emptied: bigint | undefined, factor: number, hasPairs: boolean, balances: boolean) => string} */
  question(emptied, factor, hasPairs, balances) {
    const ask = `${grow(factor)}. <b>${hasPairs ? 'Will their pairs survive?' : 'What will become of their bundles?'}</b>`;
    if (!emptied) return `Every pile is about to ${ask}`;
    if (balances) return `Emptying the pile of ${number(emptied)} would balance the rest. But then they ${ask}`;
    return `Empty the pile of ${number(emptied)}, and the others ${ask}`;
  },
  /** @type {(emptied: bigint | undefined) => string} */
  setOff: (emptied) => (emptied ? `Empty the ${number(emptied)}` : 'Double'),
  /** @type {(factor: number) => string} */
  again: (factor) => `${['Double', 'Triple'][factor - 2] ?? 'Multiply'} again`,
  /** @type {(size: bigint) => string} */
  was: (size) => (size < 1000n ? `<small>${size}\u2009→</small> ` : ''),
  took: 'You took a stone.',
  dare: 'What about an unpaired bundle?',
  before: 'Before',
  taken: 'A pile is emptied',
  /** @type {(factor: number, exploded: boolean) => string} */
  grown: (factor, exploded) => `${exploded ? 'The rest' : 'The piles'} ${grow(factor)}`,
  /** @type {(places: number, hasPairs: boolean, before: bigint, after: bigint) => string} The last two are nim-sums. */
  slid(places, hasPairs, before, after) {
    const paired = `<b>Every pair is still a pair${before ? ', and what was unpaired still is' : ''}.</b> `;
    const unpaired = before ? '<b>What was unpaired still is.</b> ' : '';
    return `${hasPairs ? paired : unpaired}Everything slid ${places === 1 ? 'one column' : `${places} columns`} left, so ${sumChange(before, after)}.`;
  },
  /** @type {(factor: number, before: bigint, after: bigint) => string} */
  scrambled: (factor, before, after) => `${!before && after ? '<b>The balance is torn apart.</b> ' : ''}` +
    `${factor === 3 ? 'Tripling' : `Multiplying by ${factor}`} is not a slide of the columns: here ${sumChange(before, after)}.`,
};

export const bundles = {
  /** @type {(stones: bigint) => string} */
  pile: (stones) => `A pile of <b>${number(stones)}</b> ${stones === 1n ? 'stone' : 'stones'}`,
  gathered: 'gathered into bundles',
  /** @type {(total: string, bundles: number) => string} */
  unsplit: (total, bundles) => `${total} ${bundles ? 'is a single bundle' : 'needs no bundle'}`,
  /** @type {(stones: string, sum: string) => string} */
  readBack: (stones, sum) => `To read it back, add the sizes above the 1s: ${together(`${sum} = ${stones}`)}.`,
  /** @type {(stones: string, numeral: string) => string} */
  written: (stones, numeral) => `Write 1 for a bundle and 0 for none: in binary, ${stones} is <code>${numeral}</code>.`,
  legend: 'Write 1 for a bundle and 0 for none.',
  sizes: 'bundles of',
  /** @type {(sizes: string[]) => string} */
  held: (sizes) => (sizes.length ? `is in ${sizes.length > 1 ? 'bundles' : 'a bundle'} of ${sizes.join(' and ')}.` : 'has no bundle.'),
  /** @type {(piles: number) => string} */
  others: (piles) => `${number(piles)} more`,
  /** @type {(piles: number) => string} */
  othersNote: (piles) =>
    `The last row is what the other ${number(piles)} piles leave, once their bundles have paired off among themselves.`,
  /** @type {(shown: number, all: number) => string} */
  someSizes: (shown, all) => `Only the largest ${shown} of the ${number(all)} sizes of bundle are drawn.`,
  /** @type {(index: number) => string} */
  take: (index) => `Take a stone from ${pile(index)}`,
  /** @type {(index: number) => string} */
  putBack: (index) => `Put a stone back on ${pile(index)}`,
  empty: 'There are no stones, so nothing is unpaired: the nim-sum is 0.',
  paired: 'Everything pairs off, so the nim-sum is 0.',
  /** @type {(sizes: string[], sum: string) => string} */
  leftOver(sizes, sum) {
    if (sizes.length === 1) return `A bundle of ${sizes[0]} is <mark>unpaired</mark>, so the nim-sum is ${sum}.`;
    return `Bundles of ${listed(sizes)} are <mark>unpaired</mark>, so the nim-sum is ${together(`${sizes.join(' + ')} = ${sum}`)}.`;
  },
  /** @type {(bundles: number, sum: string) => string} */
  manyLeftOver: (bundles, sum) => `${number(bundles)} bundles are <mark>unpaired</mark>. Their total, ${sum}, is the nim-sum.`,
  /** @type {(move: Move, piles: bigint[]) => string} */
  solution: (move, piles) => `Take ${about(move.take)} from ${pile(move.pile)}, and everything pairs off.${otherWins(piles)}`,
  /** @type {(size: number) => string} */
  short: (size) => `one short of ${size}`,
  /** @type {(sizes: number[]) => string} */
  sum: (sizes) => (sizes.length > 1 ? `${sizes.join(' + ')} = <b>${2 * sizes[0] - 1}</b>` : '<b>1</b>'),
};

const OPPONENT = '<span class="beta">Your opponent</span>';

export const openings = {
  /** @type {(move: Move, crossed: boolean) => string} Plain text. */
  name: (move, crossed) => `Take ${move.take} from ${pile(move.pile)}${crossed ? ': this loses' : ''}`,
  /** @type {(move: Move, twins: boolean) => string} */
  replied: (move, twins) => `${OPPONENT} took ${move.take} from ${pile(move.pile)}${twins ? ', leaving <b>two equal piles</b>' : ''}.`,
  copied: `${OPPONENT} copied you.`,
  lost: `${OPPONENT} took the last stone.`,
  /** @type {(untried: number) => string} */
  left: (untried) => (untried ? `${count(untried, 'opening')} still to try.` : '<b>Every opening loses.</b>'),
  key: 'Each <span class="alpha">opening</span>, and then <span class="beta">the reply</span> that beats it',
  /** @type {(move: Move, reply: Move) => string} */
  answer: (move, reply) => `Take ${move.take} from ${pile(move.pile)}, and the reply takes ${reply.take} from ${pile(reply.pile)}, which`,
  /** @type {(piles: bigint[]) => string} */
  leaves: (piles) => `leaves ${piles.length ? list(piles) : 'nothing'}`,

  // Plain text.
  another: 'Try another opening',
  again: 'Start again',
};

export const balancing = {
  /** @type {(taken: bigint, index: number) => string} */
  took: (taken, index) => `You have taken ${taken} from ${pile(index)}.`,
  /** @type {(index: number) => string} */
  restored: (index) => `One pile to a move, so ${pile(index)} has its stones back.`,
  /** @type {(move: Move) => string} */
  balanced: (move) => `Balanced, by taking ${move.take} from ${pile(move.pile)}! <b>Now swap seats. Can you make a move that keeps it balanced?</b>`,
  /** @type {(move: Move) => string} */
  mended: (move) => `${OPPONENT} took ${move.take} from ${pile(move.pile)}, and everything pairs off again. <b>Your move: can you keep it so?</b>`,
  won: 'That was the last stone, and the empty table is balanced.',
  lost: `${OPPONENT} took the last stone. <b>You upset the balance every time, and they restored it every time.</b>`,

  // Plain text.
  showMe: 'Show me',
  endMove: 'End my move',
};

/** @type {(size: bigint) => string} */
const inBinary = (size) => `<code>${size.toString(2)}</code>`;

export const flips = {
  invitation: '<b>Flip digits in just one row, until no column is lit.</b>',
  /** @type {(size: bigint, terms: string) => string} */
  reading: (size, terms) => `${size} is ${terms === String(size) ? 'one bundle' : together(terms)}, so in binary it is ${inBinary(size)}.`,
  /** @type {(from: bigint, to: bigint, canPay: boolean) => string} */
  refused: (from, to, canPay) => `<b>${from} would become ${to}, and you can only take stones.</b> ` +
    (canPay ? 'To gain this bundle, the pile must give up a larger one first.' : 'This pile has no larger bundle to give up for it.'),
  /** @type {(from: bigint, to: bigint) => string} */
  shrank: (from, to) => `${from} has become ${to}.`,
  /** @type {(sum: bigint) => string} */
  lit(sum) {
    const columns = [...sum.toString(2)].filter((digit) => digit === '1').length;
    return columns === 1 ? 'One column is <mark>lit</mark>.' : `${columns} columns are <mark>lit</mark>.`;
  },
  /** @type {(from: bigint, to: bigint) => string} */
  solved: (from, to) => `<b>No column is lit!</b> ${from} has become ${to}, so the move is to take ${count(from - to, 'stone')}.`,
  /** @type {(index: number, from: bigint, to: bigint) => string} */
  solution: (index, from, to) => `Flip the lit digits of ${pile(index)}. Then ${about(from)} becomes ${about(to)}, and no column is lit.`,

  // Plain text.
  again: 'Start again',
  another: 'Other piles',
};

export const row = {
  tag: 'balanced',
  /** @type {(found: number[]) => string} */
  paired: (found) => `<b>The piles 1 to ${found[found.length - 1]} all pair off.</b> ` +
    `That happens at ${found.join(', ')}${found.length > 2 ? ', …' : '. Where next?'}`,
  /** @type {(n: number, sizes: string[]) => string} */
  unpaired: (n, sizes) => `The piles 1 to ${n} leave ${sizes.length > 1 ? 'bundles' : 'a bundle'} of ${listed(sizes)} <mark>unpaired</mark>.`,
};

export const disguise = {
  twins: 'Equal piles',
  pairs: 'Equal pairs',
  hidden: 'The same pairs, <b>in disguise</b>',
  /** @type {(piles: number[][]) => string} Each pile is the sizes of its bundles. */
  label: (piles) => `Piles of ${piles.map((sizes) => sizes.join(' + ')).join(', ')}. Every bundle has a twin in another pile.`,
};

export const blocks = {
  /** @type {(count: number) => string} */
  more: (count) => `${number(count)} more<span class="unseen"> blocks</span>`,
  /** @type {(index: number) => string} */
  block: (index) => `Block ${number(index)}`,
  over: 'Left over',
  itsSum: 'have nim-sum',
  /** @type {(n: number) => string} */
  n: (n) => `<i>N</i> = ${count(n, 'pile')}`,
  /** @type {(n: number) => string} */
  piles: (n) => `The piles 0 to ${number(n, '')} in fours, each with its nim-sum`,
  /** @type {(count: number) => string} */
  whole: (count) => ['there is no whole block', 'one block is balanced'][count] ?? `${number(count)} blocks are balanced`,
  /** @type {(sizes: number[]) => string} */
  left(sizes) {
    if (sizes.length < 2) return sizes.length ? `the pile of ${sizes[0]} is left over` : 'nothing is left over';
    return `the piles of ${listed(sizes.map(String))} are left over`;
  },
  /** @type {(whole: string, left: string, sum: number) => string} */
  sum: (whole, left, sum) => `${whole}, and ${left}. The nim-sum is ${sum}`,
  alpha: 'Alpha',
  beta: 'Beta',
  /** @type {(player: string) => string} */
  wins: (player) => `, so <b>${player} wins</b>.`,
  /** @type {(factor: number) => string} */
  undecided: (factor) => `, but with factor ${factor} that does not decide who wins.`,
  /** @type {(most: number) => string} */
  range: (most) => `Choose N from 1 to ${number(most)}.`, // plain text
};

const POWER = `<i>b</i>${raised('<i>p</i>')}`;
const TRIED = `${POWER}·<i>n</i>`;

export const trial = {
  /** @type {(step: number) => string} */
  scale(step) {
    const when = step > 1 ? `the largest in each run of ${step} moves` : 'after each move';
    return `${TRIED} ${when}; ▲ marks a failure to fall`;
  },
  /** @type {(failed: number[]) => string} */
  here(failed) {
    if (!failed.length) return `<b>${TRIED} falls on every move</b> of this game.`;
    const listed = failed.slice(0, 12).join(', ') + (failed.length > 12 ? ', …' : '');
    return `<b>${TRIED} fails to fall on ${count(failed.length, 'move')}</b> (${listed}).`;
  },
  /** @type {(b: number, factor: number) => string} */
  always(b, factor) {
    const growth = factor === 1 ? 'emptying a pile lowers <i>n</i>' : `an explosion multiplies <i>n</i> by less than ${factor}`;
    return `It does in every game: ${growth}, and divides ${POWER} by ${b}.`;
  },
  /** @type {(b: number, factor: number, big: number, failsHere: boolean) => string} */
  counterexample: (b, factor, big, failsHere) =>
    `${failsHere ? 'It also' : 'But it'} fails on two piles, of 1 and ${big} stones: ` +
    `taking the lone stone multiplies <i>n</i> by ${factor * big}/${big + 1}, and divides ${POWER} by only ${b}.`,
};

// The figures that readers handle.

/** @type {(index: number, size: bigint) => string} */
const holds = (index, size) => `Pile ${index + 1} holds ${inFull(size)} stone${size === 1n ? '' : 's'}.`;

export const table = {
  /** @type {(move: Move, size: bigint, explodes: boolean) => string} */
  aim({ pile: index, take }, size, explodes) {
    if (take < size) return `Take <b>${exactly(take)}</b> from ${pile(index)}, leaving ${exactly(size - take)}`;
    const all = size === 1n ? `Take <b>1</b> from ${pile(index)}, emptying it` : `Take <b>all ${exactly(size)}</b> of ${pile(index)}`;
    return `${all}${explodes ? ': it <span class="explosion">explodes</span>' : ''}`;
  },
  /** @type {(size: bigint, next: bigint) => string} */
  becomes: (size, next) => `${size}\u2009→\u2009${next}`,
  holds,
  /** @type {(piles: bigint[]) => string} */
  position(piles) {
    const left = piles.filter(Boolean);
    if (left.length === 0) return '';
    if (left.length > 12) return `${board.many(left.length, left.reduce((a, b) => (a > b ? a : b)))}.`;
    return `${piles.flatMap((size, i) => (size ? [`Pile ${i + 1} has ${exactly(size)}`] : [])).join('. ')}.`;
  },
  /** @type {(move: Move, size: bigint) => string} */
  exactly: (move, size) => (size < FULL ? '' : `${holds(move.pile, size)} This move takes ${inFull(move.take)}.`),

  // Plain text.
  keys: 'The board. Left and right choose a pile, up and down how many stones, and Enter takes them.',
  all: 'all', // what a reader may type, in lower case, to take a whole pile
};

export const play = {
  /** @type {(layout: Layout) => string} */
  invitation({ form, across }) {
    if (form !== 'stones') return '<b>Your move.</b> Drag down a pile to cut it.';
    return `<b>Your move.</b> Pick a stone to take it, and any above it${across > 1 ? ' or to its right' : ''}.`;
  },
  otherStart: 'Can you win from here?',
  opponentStarts: 'Your opponent goes first.',
  yourMove: '<b>Your move.</b>',
  /** @type {(turn: Turn, byReader: boolean, factor: number) => string} */
  did(turn, byReader, factor) {
    const who = `<span class="${side(turn.number)}">${byReader ? 'You' : 'Your opponent'}</span>`;
    if (!turn.exploded) return `${who} took ${exactly(turn.take)} from ${pile(turn.pile)}.`;
    if (turn.p === 1) return `${who} took the last ${turn.take === 1n ? 'stone' : count(turn.take, 'stone')}.`;
    const grew = ['doubled', 'tripled'][factor - 2] ?? `grew ${factor} times over`;
    const blast = factor === 1 ? '' : ` It <span class="explosion">exploded</span>, and the rest ${grew}.`;
    return `${who} emptied ${pile(turn.pile)}.${blast}`;
  },
  /** @type {(review: Review, moves: number, wentFirst: boolean) => string} */
  ending(review, moves, wentFirst) {
    if (review.outcome === 'won') return `<b>You win</b>, in ${count(moves, 'move')}, without a single slip.`;
    const lost = `<b>You lose</b>, after ${count(moves, 'move')}.`;
    if (review.outcome === 'slipped') return `${lost} You could have won, but move ${number(review.move)} let the win slip.`;
    return `${lost} No move could have saved you: here, whoever goes ${wentFirst ? 'second' : 'first'} can force a win.`;
  },
  /** @type {(wins: Move[]) => string} A screen reader hears the first few. */
  marked(wins) {
    if (!wins.length) return 'No move wins.';
    const some = wins.slice(0, 5).map((win) => `${exactly(win.take)} from ${pile(win.pile)}`);
    return `${count(wins.length, 'winning move')} marked. <span class="unseen">Take ${some.join(', or take ')}${wins.length > 5 ? ', and so on' : ''}.</span>`;
  },
  /** @type {(move: number) => string} */
  rushing: (move) => `<b>Move ${number(move)}…</b>`,
  /** @type {(factor: number) => string} */
  tooLarge: (factor) =>
    `With factor ${factor} only a search finds the best move, and this position is too large. Try fewer or smaller piles.`,

  // Plain text.
  /** @type {(review: Review, wentFirst: boolean) => string} */
  offer(review, wentFirst) {
    if (review.outcome === 'slipped') return `Retry move ${number(review.move)}`;
    return `Swap: go ${wentFirst ? 'second' : 'first'}`;
  },
  /** @type {(winning: boolean) => string} */
  plan: (winning) => (winning ? 'plays your winning moves for you, while your opponent empties piles.' : 'empties the largest pile each turn, as you cannot win.'),
  /** @type {(won: boolean) => string} */
  result: (won) => (won ? 'You win' : 'You lose'),
  rush: 'Fast-forward',
  stop: 'Stop',
};

// Plain text.
export const setup = {
  copied: 'Copied a link to the start of this game.',
  restarted: 'The link has started a new game.',
  copiedPiles: 'Copied the starting piles. This copy of the site has no web address to link to.',
  /** @type {(piles: string, readerFirst: boolean) => string} */
  inWords: (piles, readerFirst) => `Explosive Nim on piles ${piles}. You go ${readerFirst ? 'first' : 'second'}.`,
  /** @type {(complaint: string) => string} */
  badLink: (complaint) => `These are not the piles in the link, which cannot be played. ${complaint}`,
};

export const marathon = {
  /** @type {(turn: Turn | undefined, factor: number) => string} */
  status: (turn, factor) => (turn ? `${move(turn, factor)} <b>${player(turn.number + 1)} to move.</b>`
    : `<b>${player(1)} to move.</b> You play both sides. Make it last.`),
  /** @type {(moves: number, record: bigint) => string} */
  ending: (moves, record) => `${player(moves)} takes the last stone, on move ${number(moves)}. ` +
    (BigInt(moves) === record ? '<b>No game from these piles is longer.</b>' : '<b>It can last longer than that.</b>'),
  /** @type {(moves: number, best: number, record: bigint) => string} */
  score: (moves, best, record) =>
    `<span>Moves <b>${number(moves)}</b></span> <span>Your best <b>${best ? number(best) : '–'}</b></span> <span>Record <b>${number(record)}</b></span>`,
};

/** @type {(sum: bigint) => string} */
const oddColumn = (sum) => `the nim-sum is ${exactly(sum)}, with an odd count in the ${place(Rules.bitLength(sum) - 1)}`;

export const drill = {
  question: 'Make a winning move, or say that there is none.',
  /** @type {(facts: {right: boolean, winnable: boolean, moved: boolean, sum: bigint}) => string} sum is of the piles as they now are */
  verdict({ right, winnable, moved, sum }) {
    if (right) return `<b>Right.</b> Every column is ${moved ? 'now' : 'already'} even, so the nim-sum is 0.`;
    if (!moved) return `<b>There is one:</b> ${oddColumn(sum)}. Look for it.`;
    return `<b>Not that.</b> ${winnable ? 'Now' : 'Every column was even, so no move wins. Now'} ${oddColumn(sum)}.`;
  },
  /** @type {(solved: number, atOnce: number) => string} */
  score: (solved, atOnce) => `<span>Solved <b>${number(solved)}</b></span> <span>At the first try <b>${number(atOnce)}</b></span>`,

  // Plain text.
  retry: 'Try again',
};

export const binary = {
  /** @type {(pile: number, column: number) => string} */
  digit: (index, column) => `${pile(index)}, ${column <= 10 ? `${2 ** column}s` : `2 to the ${column}`}`, // plain text
  /** @type {(pile: number, from: bigint, to: bigint) => string} */
  flipped: (pile, from, to) => `Pile ${pile + 1} went from ${from} to ${to}.`,
  /** @type {(move: Move, left: bigint) => string} */
  moved: ({ pile, take }, left) => `Pile ${pile + 1} lost ${take} stone${take === 1n ? '' : 's'}, leaving ${left || 'none'}.`,
  unchanged: 'No other pile changed.',
  won: 'That wins the game.',
  /** @type {(factor: number, others: number) => string} */
  grew(factor, others) {
    const verb = ['doubled', 'tripled'][factor - 2] ?? `grew ${factor}-fold`;
    return `It <span class="explosion">exploded</span>, and the other ${others === 1 ? 'pile' : 'piles'} ${verb}.`;
  },
  doubled: 'Every pile doubled, so every digit slid one column left.',
};

export const map = {
  /** @type {(place: Place) => string} */
  name: ({ piles }) => (piles ? `<b>${piles.replaceAll(' ', '\u00a0')}</b>` : 'the empty table'),
  /** @type {(place: Place) => string} */
  ask: ({ piles }) => `Your move, ${piles ? `from ${piles}` : 'with no stones'}. Won\u00a0or\u00a0lost?`,
  /** @type {(won: boolean) => string} */
  done: (won) => `The start is ${won ? 'won' : 'lost'} for the first player.`,
  prompt: 'Start at the bottom. Whoever takes the last stone wins.',
  filled: 'A position is won if some arrow leads to a lost one. Point at a position, or tap it, to see its moves.',
  tryIt: 'Label it yourself', // plain text
  again: 'Start again', // plain text
  right: 'Yes.',
  wrong: '<b>Not so.</b>',
  over: 'The other player took the last stone, so the empty table is lost.',
  /** @type {(from: string, to: string) => string} */
  won: (from, to) => `From ${from} you can move to ${to}, which is lost for the other player. So you win.`,
  /** @type {(from: string, moves: number) => string} */
  lost: (from, moves) =>
    `From ${from}, ${moves > 1 ? 'every' : 'the only'} arrow leads to a position that is won for the other player. So you lose.`,
  /** @type {(from: string, to: string[]) => string} */
  moves: (from, to) => (to.length ? `From ${from} you can move to ${to.join(', or ')}.` : 'From the empty table there is no move.'),
};

// Plain text.
export const replay = { play: 'Play', pause: 'Pause', unfinished: 'The game stops here, unfinished, with stones still left.' };

export const bet = {
  /** @type {(letter: string, stored: boolean) => string} */
  placed: (letter, stored) => `<b>Your bet is ${letter}.</b> ` +
    (stored ? 'Read on, and we will settle it at the end.' : 'This browser won’t let us keep it, so remember it until the end.'),
  /** @type {(letter: string) => string} */
  late: (letter) => `<b>You chose ${letter} after seeing the answer,</b> so it isn’t quite a bet.`,
  /** @type {(letter: string) => string} */
  won: (letter) => `<b>You bet on ${letter}, and you were right.</b>`,
  /** @type {(letter: string, choice: string) => string} */
  lost: (letter, choice) => `<b>You bet on ${letter}:</b> “${choice.trim()}” <b>Not this time.</b>`,
};

export const citation = {
  more: 'Scroll for more<span class="by-keys">, or press ↓</span>',
  onward: 'Go to it', // plain text
};

export const plot = {
  /** @type {(turn: Turn | undefined, factor: number) => string} for a plot that does not show M */
  tell: (turn, factor) => (turn ? `<b>Move ${number(turn.number)}.</b> ${move(turn, factor)}` : '<b>The start.</b>'),
  /** @type {(stones: bigint) => string} */
  stones: (stones) => `Stones on the table: ${about(stones)}.`,
};

// Why what a reader typed cannot be used. Plain text.

export const refusal = {
  /** @type {(typed: string) => string} */
  notWhole: (typed) => `“${typed}” is not a whole number.`,
  /** @type {(typed: string) => string} */
  thousands: (typed) =>
    `“${typed}” could be one pile or several. Leave the separator out, or put a comma and a space between piles.`,
  decimalComma: () => 'Among semicolons a comma could be a decimal point. Separate piles with one or the other.',
  missing: () => 'A number is missing.',
  backwards: () => 'This range runs backwards. Put the smaller number first.',
  subtraction: () => 'A - makes a range, and this one runs backwards. Put the smaller number first, or write the difference.',
  loneDots: () => 'The dots need a number on each side, as in 1, 2, ..., 9.',
  dotsAndPowers: () => 'Dots beside a power may mean equal steps, or more powers. List the powers one by one, or write a range such as 1..2^5.',
  unequalSteps: () => 'The numbers before the dots must rise or fall in equal steps.',
  /** @type {(step: bigint, from: bigint, last: bigint) => string} */
  neverReaches(step, from, last) {
    const signed = step < 0n ? `-${number(-step, '')}` : number(step, '');
    return plain(`Steps of ${signed} from ${number(from, '')} never reach ${number(last, '')}.`);
  },
  /** @type {(most: number) => string} */
  tooLong: (most) => `A number may have at most ${number(most)} digits.`,
  /** @type {(most: number) => string} */
  tooMany: (most) => `A position may have at most ${number(most)} piles.`,
  turn: {
    waiting: 'It is not your turn.',
    rushing: 'The game is being played for you. Press Stop to make a move of your own.',
    over: 'The game is over. Undo a move, or start again.',
    wrong: 'You have made your move. Press Try again to make another.',
    solved: 'You have solved this position.',
  },
  noStone: () => 'Give at least one pile a stone, as in 3 4 5.',
  /** @type {(piles: number) => string} */
  noSuchPile: (piles) => `Choose a pile from 1 to ${piles}.`,
  /** @type {(index: number) => string} */
  emptyPile: (index) => `Pile ${index + 1} is empty. Choose another.`,
  /** @type {(index: number, size: bigint) => string} */
  badAmount: (index, size) => plain(`Pile ${index + 1} holds ${count(size, 'stone')}. Take at least one, and no more than that.`),
};
