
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



class Game {
  constructor(start, factor) {
    this.start = start;
    this.factor = factor;
    this.p = start.filter((size) => size > 0n).length;
    this.stone = BigInt(factor) ** BigInt(this.p);
    this.weights = start.map((size) => size * this.stone);
    this.measure = this.weights.reduce((sum, weight) => sum + weight, 0n);
    this.startMeasure = this.measure;
    this.turns = [];
  }

  get over() {
    return this.p === 0;
  }

  stones(weight) {
    const shift = Math.log2(this.factor);
    return Number.isInteger(shift) ? weight >> BigInt(shift * this.p) : weight / this.stone;
  }

  piles() {
    return this.weights.map((weight) => this.stones(weight));
  }

  size(pile) {
    return this.stones(this.weights[pile] ?? 0n);
  }

  pAfter(move) {
    return this.turns[move]?.p ?? this.p;
  }

  stonesAfter(move) {
    const measure = this.turns[move - 1]?.measure ?? this.startMeasure;
    return measure / BigInt(this.factor) ** BigInt(this.pAfter(move));
  }

  play({ pile, take }) {
    if (take < 1n || take > this.size(pile)) throw new RangeError('illegal move');
    const drop = take * this.stone;
    this.weights[pile] -= drop;
    this.measure -= drop;
    const exploded = this.weights[pile] === 0n;
    const turn = { number: this.turns.length + 1, pile, take, exploded, p: this.p, measure: this.measure };
    if (exploded) {
      this.p--;
      this.stone /= BigInt(this.factor);
    }
    this.turns.push(turn);
    return turn;
  }

  undo() {
    const turn = this.turns.pop();
    if (!turn) return;
    if (turn.exploded) {
      this.p++;
      this.stone *= BigInt(this.factor);
    }
    const drop = turn.take * this.stone;
    this.weights[turn.pile] += drop;
    this.measure += drop;
  }

  largest() {
    const pile = this.weights.reduce((best, weight, i) => (weight > this.weights[best] ? i : best), 0);
    return { pile, take: this.size(pile) };
  }

  perfect() {
    return Rules.winningMove(this.piles(), this.factor) ?? { ...this.largest(), take: 1n };
  }
}

const Rules = (() => {
  const SEARCH_STEPS = 200000;

  const nimSum = (piles) => piles.reduce((sum, size) => sum ^ size, 0n);

  const nimSumDecides = (piles, factor) => (factor & (factor - 1)) === 0 || piles.filter((size) => size > 0n).length <= 3;

  function balancingMove(piles) {
    const sum = nimSum(piles);
    const pile = sum === 0n ? -1 : piles.findIndex((size) => (size ^ sum) < size);
    return pile < 0 ? null : { pile, take: piles[pile] - (piles[pile] ^ sum) };
  }

  function balancingMoves(piles) {
    const sum = nimSum(piles);
    return piles.flatMap((size, pile) => ((size ^ sum) < size ? [{ pile, take: size - (size ^ sum) }] : []));
  }

  function search(start, factor, most) {
    const known = new Map();
    let steps = 0;

    function lost(piles) {
      if (nimSumDecides(piles, factor)) return nimSum(piles) === 0n;
      const key = [...piles].sort().join();
      if (!known.has(key)) known.set(key, find(piles, 1).length === 0);
      return known.get(key) === true;
    }

    function find(piles, wanted) {
      const wins = [];
      for (const [pile, size] of piles.entries()) {
        for (let take = 1n; take <= size && wins.length < wanted; take++) {
          if (++steps > SEARCH_STEPS || piles.length > 40) throw new RangeError('too large to search');
          const growth = BigInt(take === size ? factor : 1);
          if (lost(piles.map((other, i) => (i === pile ? size - take : other * growth)))) wins.push({ pile, take });
        }
      }
      return wins;
    }
    return find(start, most);
  }

  const winningMove = (piles, factor) => (nimSumDecides(piles, factor) ? balancingMove(piles) : search(piles, factor, 1)[0] ?? null);

  const winningMoves = (piles, factor) => (nimSumDecides(piles, factor) ? balancingMoves(piles) : search(piles, factor, Infinity));

  const longest = (piles, factor) =>
    piles.filter(Boolean).sort((a, b) => Number(a < b) - Number(a > b)).reduce((moves, size) => moves * BigInt(factor) + size, 0n);

  function bitLength(x) {
    const hex = x.toString(16);
    return hex.length * 4 - (Math.clz32(parseInt(hex[0], 16)) - 28);
  }

  function log10(x) {
    const shift = Math.max(0, bitLength(x) - 60);
    return Math.log10(Number(x >> BigInt(shift))) + shift * Math.log10(2);
  }

  return { nimSum, nimSumDecides, balancingMove, winningMove, winningMoves, longest, bitLength, log10 };
})();


const Words = (() => {

  const FULL_DIGITS = 15;
  const FULL = 10n ** BigInt(FULL_DIGITS);
  const TIMES = '\u00a0×\u00a0';

  const inFull = (x, separator = ',') => String(x).replace(/\B(?=(\d{3})+$)/g, separator);

  function number(x, separator = ',') {
    const digits = String(x);
    if (digits.length <= FULL_DIGITS) return inFull(x, separator);
    const rounded = String(Math.floor((Number(digits.slice(0, 4)) + 5) / 10));
    return `${rounded[0]}.${rounded.slice(1, 3)}${TIMES}10<sup>${digits.length + rounded.length - 4}</sup>`;
  }

  const about = (x) => (x < FULL ? '' : 'about ') + number(x);

  const twosIn = (x) => Rules.bitLength(x & -x) - 1;

  const mustRound = (x) => x >= FULL && x >> BigInt(twosIn(x)) >= FULL;

  function exactly(x) {
    if (x < FULL || mustRound(x)) return about(x);
    const twos = twosIn(x);
    const rest = x >> BigInt(twos);
    return `${rest === 1n ? '' : number(rest) + TIMES}2<sup>${twos}</sup>`;
  }

  const count = (x, noun) => `${exactly(BigInt(x))} ${noun}${BigInt(x) === 1n ? '' : 's'}`;

  const list = (sizes) => sizes.map((size) => number(size, '')).join(', ');

  const plain = (html) => html.replaceAll('<sup>', '^').replace(/<[^>]+>/g, '');


  const M = '<i class="measure">M</i>';

  const side = (move) => (move % 2 ? 'alpha' : 'beta');

  const player = (move) => `<span class="${side(move)}">${move % 2 ? 'Alpha' : 'Beta'}</span>`;

  const pile = (index) => `pile ${index + 1}`;

  const measureIs = (measure) => `${M} = ${number(measure)}`;


  function move(turn, factor) {
    const takes = `${player(turn.number)} takes ${count(turn.take, 'stone')} from ${pile(turn.pile)}`;
    if (!turn.exploded) return `${takes}.`;
    if (turn.p === 1) return `${takes} and wins.`;
    if (factor === 1) return `${takes}, emptying it.`;
    const verb = ['double', 'triple'][factor - 2];
    const oneGrows = verb ? `pile ${verb}s` : `pile is multiplied by ${factor}`;
    const manyGrow = verb ? `piles ${verb}` : `piles are multiplied by ${factor}`;
    return `${takes}. It <span class="explosion">explodes</span>, and the other ${turn.p === 2 ? oneGrows : manyGrow}.`;
  }

  function drop(turn, factor) {
    const fall = turn.take * BigInt(factor) ** BigInt(turn.p);
    const take = mustRound(turn.take) ? 'that many' : exactly(turn.take);
    const product = `${factor}<sup>${turn.p}</sup>${TIMES}${take}`;
    const amount = fall < FULL ? `${product} = ${number(fall)}` : `exactly ${product}`;
    return `${M} falls by ${amount}, to ${about(turn.measure)}.`;
  }

  function tell(turn, measure, factor) {
    if (!turn) return `<b>The start.</b> ${M} is ${about(measure)}, and ${player(1)} is to move.`;
    return `<b>Move ${number(turn.number)}.</b> ${move(turn, factor)} ${drop(turn, factor)}`;
  }


  const place = (column) => (column <= 10 ? `${2 ** column}s column` : `column worth 2<sup>${column}</sup>`);

  function advice(piles, factor) {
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
      `leaving ${exactly(size - win.take)}, and every column is even.`;
  }

  const hint = {
    button: (given) => ['Hint', 'Hint: which pile?', 'Hint: how many?'][given],
    column: (column) => `Write the piles in binary. The leftmost column with an odd number of 1s is <b>the ${place(column)}</b>.`,
    twins: 'Try to leave <b>two equal piles</b> and nothing else. Then you can copy every move.',
    pile: (index, column) => `Take from <b>${pile(index)}</b>, which has a 1 in the ${place(column)}.`,
    amount: ({ take }, size, byColumns) =>
      `<b>Take ${exactly(take)}</b>, leaving ${exactly(size - take)}${byColumns ? ', and every column is even' : ''}.`,
    balanced: 'In binary, every column has an even number of 1s. Any move spoils that, so <b>no move wins</b>.',
    searchFails: 'A search through every game finds that <b>no move wins</b>.',
    searchWins: (factor) => `With factor ${factor} the nim-sum is no guide, but a search finds that <b>you can win</b>.`,
    searchPile: (index) => `Take from <b>${pile(index)}</b>.`,
  };


  const board = {
    label: (piles) => plain(`Piles of ${list(piles)}`),
    many: (left, tallest) => `${count(left, 'pile')}; the tallest holds ${count(tallest, 'stone')}`,
    empty: 'No stones are left',
  };

  const bars = {
    label: (weights) => plain(`Bars of length ${list(weights)}`),
    cells: (cells, weight) => `${count(cells, 'cell')} of weight ${weight}`,
    stone: (factor, p, weight) => `Each stone weighs ${factor}<sup>${p}</sup>${weight < 1000000n ? ` = ${number(weight)}` : ''}`,
    many: 'The piles by weight',
    empty: 'Nothing is left',
  };

  const columns = {
    more: (count) => `${number(count)} more pile${count === 1 ? '' : 's'}`,
    empty: (count) => `${number(count)} empty pile${count === 1 ? '' : 's'}`,
    stones: 'stones',
    powers: 'power of 2',
    ones: 'count of 1s',
    sum: 'nim-sum',
    leave: 'leave',
    some: (shown, all) => `${shown} of ${number(all)} columns`,
  };

  const staircase = {
    stones: '<i>n</i>',
    move: 'move',
    summary: `This game is too large to draw stone by stone. Here is ${M} at a few of its moves, as a share of its start.`,
    label: (measures) => `Columns of height ${list(measures)}`,
    part: (shown, all) => `These are the first ${shown} of the game’s ${count(all, 'move')}.`,
    share(part, whole) {
      if (part > 0n && part * 100n < whole) return '&lt;1%';
      return `${(part * 100n) / whole}%`;
    },
  };

  const together = (sum) => (sum.split('+').length > 5 ? sum : sum.replaceAll(' ', '\u00a0'));

  const shift = {
    before: (move) => `Before move ${number(move)}`,
    taken: (move, index) => `${player(move)} empties ${pile(index)}`,
    grown: (factor) => `The rest <span class="explosion">${['double', 'triple'][factor - 2] ?? `grow ${factor}-fold`}</span>`,
    slid: (places) => `Every column, lit or not, slides ${places === 1 ? 'one place' : `${places} places`} left`,
    scrambled: (factor) => `Multiplying by ${factor} is not a slide of the columns`,
    size: (sum) => (sum < 10n ** 15n ? '' : 'about ') + number(sum),
    sum: (from, to) => `the nim-sum ${from === to ? 'stays' : `goes from ${from} to`} ${to}`,
    outcome: (cause, effect, follows) => `${cause}${follows ? ', so' : '; here'} ${effect}.`,
  };

  const bundles = {
    pile: (stones) => `A pile of <b>${number(stones)}</b> ${stones === 1n ? 'stone' : 'stones'}`,
    gathered: 'gathered into bundles',
    readBack: (stones, sum) => `To read it back, add the sizes above the 1s: ${together(`${sum} = ${stones}`)}.`,
    written: (stones, numeral) => `Write 1 for a bundle and 0 for none: in binary, ${stones} is <b>${numeral}</b>.`,
    legend: 'Write 1 for a bundle and 0 for none.',
    sizes: 'bundles of',
    unpaired: 'unpaired',
    nimSum: (sum) => `nim-sum = <b>${sum}</b>`,
    others: (piles) => `${number(piles)} more`,
    othersNote: (piles) =>
      `The last row is what the other ${number(piles)} piles leave, once their bundles have paired off among themselves.`,
    someSizes: (shown, all) => `Only the largest ${shown} of the ${number(all)} sizes of bundle are drawn.`,
    take: (index) => `Take a stone from ${pile(index)}`,
    putBack: (index) => `Put a stone back on ${pile(index)}`,
    took: (taken, index) => `You have taken ${taken} from ${pile(index)}.`,
    empty: 'There are no stones, so nothing is unpaired: the nim-sum is 0.',
    paired: (moved) => `<b>Everything ${moved ? 'now ' : ''}pairs off:</b> the nim-sum is 0.`,
    leftOver(sizes, sum, still) {
      const state = `${still ? 'still ' : ''}<mark>unpaired</mark>`;
      if (sizes.length === 1) return `A bundle of ${sizes[0]} is ${state}, so the nim-sum is <b>${sum}</b>.`;
      const listed = `${sizes.slice(0, -1).join(', ')} and ${sizes[sizes.length - 1]}`;
      return `Bundles of ${listed} are ${state}, so the nim-sum is ${together(`${sizes.join(' + ')} = <b>${sum}</b>`)}.`;
    },
    manyLeftOver: (bundles, sum) => `${number(bundles)} bundles are <mark>unpaired</mark>. Their total, ${sum}, is the nim-sum.`,
    solution: (take, index) => `Take ${about(take)} from ${pile(index)}, and everything pairs off.`,
    short: (size) => `one short of ${size}`,
    sum: (sizes) => (sizes.length > 1 ? `${sizes.join(' + ')} = <b>${2 * sizes[0] - 1}</b>` : '<b>1</b>'),
  };

  const blocks = {
    more: (count) => `${number(count)} more`,
    block: (index) => `Block ${number(index)}`,
    noBlock: 'No whole block',
    over: 'Left over',
    noneOver: 'None left over',
    cancels: 'cancels',
    stays: 'left over',
    n: (n) => `<i>N</i> = ${number(n)}`,
    piles: (n) => `The piles up to ${number(n)}, with an empty one in front`,
    whole: (count) => ['there is no whole block', 'one block cancels'][count] ?? `${number(count)} blocks cancel`,
    left(sizes) {
      if (sizes.length < 2) return sizes.length ? `the pile of ${sizes[0]} is left over` : 'nothing is left over';
      return `the piles of ${sizes.slice(0, -1).join(', ')} and ${sizes[sizes.length - 1]} are left over`;
    },
    sum: (whole, left, sum) => `${whole}, and ${left}. The nim-sum is ${sum}`,
    alpha: 'Alpha',
    beta: 'Beta',
    wins: (player) => `, so <b>${player} wins</b>.`,
    undecided: (factor) => `, but with factor ${factor} that does not decide who wins.`,
    pattern: 'Who wins, for the first few values of <i>N</i>',
    unknown: 'not decided',
    range: (most) => `Choose N from 1 to ${number(most)}.`, // plain text
  };

  const POWER = '<i>b</i><sup><i>p</i></sup>';
  const TRIED = `${POWER}·<i>n</i>`;

  const trial = {
    scale(step) {
      const when = step > 1 ? `the largest in each run of ${step} moves` : 'after each move';
      return `${TRIED} ${when}; ▲ marks a failure to fall`;
    },
    here(failed) {
      if (!failed.length) return `<b>${TRIED} falls on every move</b> of this game.`;
      const listed = failed.slice(0, 12).join(', ') + (failed.length > 12 ? ', …' : '');
      return `<b>${TRIED} fails to fall on ${count(failed.length, 'move')}</b> (${listed}).`;
    },
    always(b, factor) {
      const growth = factor === 1 ? 'emptying a pile lowers <i>n</i>' : `an explosion multiplies <i>n</i> by less than ${factor}`;
      return `It does in every game: ${growth}, and divides ${POWER} by ${b}.`;
    },
    counterexample: (b, factor, big, failsHere) =>
      `${failsHere ? 'It also' : 'But it'} fails on two piles, of 1 and ${big} stones: ` +
      `taking the lone stone multiplies <i>n</i> by ${factor * big}/${big + 1}, and divides ${POWER} by only ${b}.`,
  };


  const holds = (index, size) => `Pile ${index + 1} holds ${inFull(size)} stone${size === 1n ? '' : 's'}.`;

  const table = {
    aim({ pile: index, take }, size, explodes) {
      if (take < size) return `Take <b>${exactly(take)}</b> from ${pile(index)}, leaving ${exactly(size - take)}`;
      return `Take <b>all ${exactly(size)}</b> of ${pile(index)}${explodes ? ': it <span class="explosion">explodes</span>' : ''}`;
    },
    becomes: (size, next) => `${size}\u2009→\u2009${next}`,
    holds,
    exactly: (move, size) => (size < FULL ? '' : `${holds(move.pile, size)} This move takes ${inFull(move.take)}.`),

    keys: 'The board. Left and right choose a pile, up and down how many stones, and Enter takes them.',
    all: 'all', // what a reader may type, in lower case, to take a whole pile
  };

  const play = {
    invitation: (stones) => `<b>Your move.</b> ${stones ? 'Pick a stone to take it, with any above it.' : 'Drag down a pile to cut it.'}`,
    opponentStarts: 'Your opponent goes first.',
    yourMove: '<b>Your move.</b>',
    did(turn, byReader, factor) {
      const who = `<span class="${side(turn.number)}">${byReader ? 'You' : 'Your opponent'}</span>`;
      if (!turn.exploded) return `${who} took ${exactly(turn.take)} from ${pile(turn.pile)}.`;
      const grew = ['doubled', 'tripled'][factor - 2] ?? `grew ${factor} times over`;
      const blast = factor === 1 ? '' : ` It <span class="explosion">exploded</span>, and the rest ${grew}.`;
      return `${who} emptied ${pile(turn.pile)}.${blast}`;
    },
    ending(review, moves, wentFirst) {
      if (review.outcome === 'won') return `<b>You win</b>, in ${count(moves, 'move')}, without a single slip.`;
      const lost = `<b>You lose</b>, after ${count(moves, 'move')}.`;
      if (review.outcome === 'slipped') return `${lost} You could have won, until move ${number(review.move)}.`;
      return `${lost} No move could have saved you: here, whoever goes ${wentFirst ? 'second' : 'first'} can force a win.`;
    },
    marked: (wins) => (wins ? `${count(wins, 'winning move')} marked.` : 'No move wins.'),
    rushing: (move) => `<b>Move ${number(move)}…</b>`,
    tooLarge: (factor) =>
      `With factor ${factor} only a search finds the best move, and this position is too large. Try fewer or smaller piles.`,

    offer(review, wentFirst) {
      if (review.outcome === 'slipped') return `Retry move ${number(review.move)}`;
      return review.outcome === 'won' ? 'Play again' : `Swap: go ${wentFirst ? 'second' : 'first'}`;
    },
    plan: (winning) => (winning ? 'plays your winning moves for you.' : 'empties the largest pile each turn, as you cannot win.'),
    rush: 'Fast-forward',
    stop: 'Stop',
  };

  const setup = {
    copied: 'Copied a link to this start.',
    copiedPiles: 'Copied the piles. This copy of the site has no web address to link to.',
    inWords: (piles, readerFirst) => `Explosive Nim on piles ${piles}. You go ${readerFirst ? 'first' : 'second'}.`,
    badLink: (complaint) => `These are not the piles in the link, which cannot be played. ${complaint}`,
  };

  const marathon = {
    status: (turn, factor) => (turn ? `${move(turn, factor)} <b>${player(turn.number + 1)} to move.</b>`
      : `<b>${player(1)} to move.</b> You play both sides. Make it last.`),
    ending: (moves, record) => `${player(moves)} takes the last stone, on move ${number(moves)}. ` +
      (BigInt(moves) === record ? '<b>No game from these piles is longer.</b>' : '<b>It can last longer than that.</b>'),
    score: (moves, best, record) =>
      `<span>Moves <b>${number(moves)}</b></span><span>Your best <b>${best ? number(best) : '–'}</b></span><span>Record <b>${number(record)}</b></span>`,
  };

  const oddColumn = (sum) => `the nim-sum is ${exactly(sum)}, with an odd count in the ${place(Rules.bitLength(sum) - 1)}`;

  const drill = {
    question: 'Make a winning move, or say that there is none.',
    verdict({ right, winnable, moved, sum }) {
      if (right) return `<b>Right.</b> Every column is ${moved ? 'now' : 'already'} even, so the nim-sum is 0.`;
      if (!moved) return `<b>There is one:</b> ${oddColumn(sum)}. Try again.`;
      return `<b>Not that.</b> ${winnable ? 'Now' : 'Every column was even, so no move wins. Now'} ${oddColumn(sum)}.`;
    },
    streak: (solved) => `<span>Solved in a row <b>${number(solved)}</b></span>`,

    retry: 'Try again',
    next: 'Next position',
  };

  const binary = {
    digit: (index, column) => `${pile(index)}, ${column <= 10 ? `${2 ** column}s` : `2 to the ${column}`}`, // plain text
    flipped: (pile, from, to) => `Pile ${pile + 1} went from ${from} to ${to}.`,
    moved: ({ pile, take }, left) => `Pile ${pile + 1} lost ${take} stone${take === 1n ? '' : 's'}, leaving ${left || 'none'}.`,
    unchanged: 'No other pile changed.',
    won: 'That wins the game.',
    grew(factor, others) {
      const verb = ['doubled', 'tripled'][factor - 2] ?? `grew ${factor}-fold`;
      return `It <span class="explosion">exploded</span>, and the other ${others === 1 ? 'pile' : 'piles'} ${verb}.`;
    },
    doubled: 'Every pile doubled, so every digit slid one column left.',
  };

  const map = {
    name: ({ piles }) => (piles ? `<b>${piles.replaceAll(' ', '\u00a0')}</b>` : 'the empty table'),
    ask: ({ piles }) => `Your move, ${piles ? `from ${piles}` : 'with no stones'}. Won\u00a0or\u00a0lost?`,
    done: (won) => `The start is ${won ? 'won' : 'lost'} for the first player.`,
    prompt: 'Start at the bottom. Whoever takes the last stone wins.',
    filled: 'A position is won if some arrow leads to a lost one. Point at a position, or tap it, to see its moves.',
    right: 'Yes.',
    wrong: '<b>Not so.</b>',
    over: 'The other player took the last stone, so the empty table is lost.',
    won: (from, to) => `From ${from} you can move to ${to}, which is lost for the other player. So you win.`,
    lost: (from, moves) =>
      `From ${from}, ${moves > 1 ? 'every' : 'the only'} arrow leads to a position that is won for the other player. So you lose.`,
    moves: (from, to) => (to.length ? `From ${from} you can move to ${to.join(', or ')}.` : 'From the empty table there is no move.'),
  };

  const replay = { play: 'Play', pause: 'Pause', unfinished: 'The game stops here, unfinished, with stones still left.' };

  const citation = { onward: 'Go to it' };

  const plot = {
    tell: (turn, factor) => (turn ? `<b>Move ${number(turn.number)}.</b> ${move(turn, factor)}` : '<b>The start.</b>'),
    stones: (stones) => `Stones on the table: ${about(stones)}.`,
  };


  const refusal = {
    notWhole: (typed) => `“${typed}” is not a whole number.`,
    thousands: (typed) =>
      `“${typed}” could be one pile or several. Leave the separator out, or put a comma and a space between piles.`,
    decimalComma: () => 'Among semicolons a comma could be a decimal point. Separate piles with one or the other.',
    missing: () => 'A number is missing.',
    backwards: () => 'This range runs backwards. Put the smaller number first.',
    subtraction: () => 'A - makes a range, and this one runs backwards. Put the smaller number first, or write the difference.',
    loneDots: () => 'The dots need a number on each side, as in 1, 2, ..., 9.',
    dotsAndPowers: () => 'Dots beside a power may mean equal steps, or more powers. List the powers one by one, or write a range such as 1..2^5.',
    unequalSteps: () => 'The numbers before the dots must rise or fall in equal steps.',
    neverReaches(step, from, last) {
      const signed = step < 0n ? `-${number(-step, '')}` : number(step, '');
      return plain(`Steps of ${signed} from ${number(from, '')} never reach ${number(last, '')}.`);
    },
    tooLong: (most) => `A number may have at most ${number(most)} digits.`,
    tooMany: (most) => `A position may have at most ${number(most)} piles.`,
    notYourTurn: () => 'It is not your turn.',
    noStone: () => 'Give at least one pile a stone, as in 3 4 5.',
    noSuchPile: (piles) => `Choose a pile from 1 to ${piles}.`,
    emptyPile: (index) => `Pile ${index + 1} is empty. Choose another.`,
    badAmount: (index, size) => plain(`Pile ${index + 1} holds ${count(size, 'stone')}. Take at least one, and no more than that.`),
  };

  return {
    number, about, together, plain, side, pile, measureIs, move, tell, advice, hint,
    M, board, bars, columns, staircase, shift, bundles, blocks, trial,
    table, play, setup, marathon, drill, binary, map, replay, plot, citation, refusal,
  };
})();


(() => {
  const LINGER_MS = 250;
  const MARGIN = 8;

  const card = document.createElement('div');
  card.className = 'cited';
  card.setAttribute('role', 'dialog');
  let shown = null;
  let timer = 0;
  let touching = false;

  function statement(link) {
    const address = link.getAttribute('href') ?? '';
    if (address.startsWith('#')) {
      const target = document.getElementById(decodeURIComponent(address.slice(1)));
      return /** @type {Element | null} */ (target?.closest('figure, .callout, .equation')?.cloneNode(true) ?? null);
    }
    const holder = document.createElement('template');
    holder.innerHTML = JSON.parse(document.querySelector('[data-statements]')?.textContent ?? '{}')[address] ?? '';
    for (const name of ['href', 'src']) {
      for (const part of holder.content.querySelectorAll(`[${name}]`)) {
        part.setAttribute(name, new URL(part.getAttribute(name) ?? '', link.href).href);
      }
    }
    return holder.content.firstElementChild;
  }

  function stilled(copy) {
    for (const part of copy.querySelectorAll('.handling, .self, .live, .cursor, script, data')) part.remove();
    for (const part of [copy, ...copy.querySelectorAll('*')]) {
      for (const name of ['id', 'data-part', 'aria-live']) part.removeAttribute(name);
      part.classList.remove('is-live', 'is-moving', 'zooms', 'without-handling', 'citation');
    }
    return copy;
  }

  function place(link) {
    const { left, top, bottom } = link.getBoundingClientRect();
    const roomBelow = innerHeight - bottom;
    const roomAbove = top;
    card.style.maxHeight = '';
    const below = card.offsetHeight + 2 * MARGIN <= roomBelow || roomBelow >= roomAbove;
    card.style.maxHeight = `${(below ? roomBelow : roomAbove) - 2 * MARGIN}px`;
    const mostLeft = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
    card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left - 4 * MARGIN, mostLeft))}px`;
    card.style.top = `${scrollY + (below ? bottom + MARGIN : top - MARGIN - card.offsetHeight)}px`;
  }

  function show(link) {
    clearTimeout(timer);
    if (link === shown) return;
    const copy = link && statement(link);
    shown = copy ? link : null;
    if (!link || !copy) {
      card.remove();
      return;
    }
    const body = document.createElement('div');
    body.tabIndex = 0;
    body.append(stilled(copy));
    const onward = document.createElement('a');
    onward.href = link.href;
    onward.textContent = Words.citation.onward;
    card.setAttribute('aria-label', link.textContent);
    card.replaceChildren(body, onward);
    document.body.append(card);
    place(link);
  }

  const citationAt = ({ target }) => (target instanceof Element ? target.closest('a.citation') : null);
  const inCard = ({ target }) => target instanceof Node && card.contains(target);

  addEventListener('pointerdown', (event) => (touching = event.pointerType !== 'mouse'));
  addEventListener('pointerover', (event) => {
    if (event.pointerType !== 'mouse') return;
    clearTimeout(timer);
    if (!inCard(event)) timer = window.setTimeout(show, LINGER_MS, citationAt(event));
  });
  addEventListener('focusin', (event) => {
    const byKeyboard = event.target instanceof Element && event.target.matches(':focus-visible');
    if (byKeyboard && !inCard(event)) requestAnimationFrame(() => show(citationAt(event)));
  });
  addEventListener('keydown', (event) => {
    touching = false;
    if (event.key === 'Escape') show(null);
  });
  document.addEventListener('click', (event) => {
    const link = citationAt(event);
    if (link && touching && link !== shown) {
      show(link);
      if (shown) event.preventDefault();
    } else if (!inCard(event) || /** @type {Element} */ (event.target).closest('a')) {
      setTimeout(show, 0, null); // a link in the card must outlast its click
    }
  });
  addEventListener('pointerup', (event) => touching && !inCard(event) && !citationAt(event) && show(null));
  addEventListener('resize', () => shown && place(shown));
})();



const Figures = (() => {
  function each(kind, start) {
    for (const figure of document.querySelectorAll(`figure.kind-${kind}`)) {
      if (part(figure, 'game')) start(/** @type {HTMLElement} */ (figure));
    }
  }

  function part(figure, name) {
    return /** @type {T} */ (figure.querySelector(`[data-part="${name}"]`));
  }

  function once(make) {
    let made;
    return () => (made ??= make());
  }

  function startOf({ sizes = [], run }) {
    if (!run) return sizes.map(BigInt);
    const first = BigInt(run.first);
    return Array.from({ length: run.count }, (_, i) => first + BigInt(i));
  }

  function game(figure) {
    const own = part(figure, 'game');
    const record = own.getAttribute('value');
    const holder = record ? document.querySelector(`script[data-record="${CSS.escape(record)}"]`) : own;
    return replay(JSON.parse(holder?.textContent ?? ''));
  }

  function replay(data) {
    const played = new Game(startOf(data), data.factor);
    for (const move of data.moves?.split(' ') ?? []) {
      const [index, take, twos = '0'] = move.split(':');
      const pile = Number(index);
      played.play({ pile, take: take ? BigInt(take) << BigInt(twos) : played.size(pile) });
    }
    return played;
  }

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

  const enable = (button, able) => button.setAttribute('aria-disabled', String(!able));

  function onPress(figure, name, action) {
    const button = part(figure, name);
    button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
  }

  return { each, part, once, game, replay, attempt, enable, onPress };
})();



Figures.each('map', (figure) => {
  const words = Words.map;

  const sheet = Figures.part(figure, 'sheet');
  const places = [...sheet.querySelectorAll('.card')].map((card, i) => ({
    card,
    piles: card.getAttribute('data-piles') ?? '',
    won: card.classList.contains('won'),
    moves: [...sheet.querySelectorAll(`[data-from="${i}"]`)].map((arrow) => ({ arrow, to: Number(arrow.getAttribute('data-to')) })),
  }));
  let asked = 0; // those below it are labelled
  let pointed = -1;
  let missed = false;
  let reply = words.prompt;

  function reason(place) {
    const win = place.moves.find(({ to }) => !places[to].won);
    if (win) return words.won(words.name(place), words.name(places[win.to]));
    return place.moves.length ? words.lost(words.name(place), place.moves.length) : words.over;
  }

  const choices = (place) => words.moves(words.name(place), place.moves.map(({ to }) => words.name(places[to])));

  function say(name, html) {
    const part = Figures.part(figure, name);
    if (part.dataset.said !== html) part.innerHTML = part.dataset.said = html;
  }

  function show() {
    const shown = pointed < 0 ? asked : pointed;
    places.forEach(({ card, moves }, i) => {
      card.classList.toggle('asked', i === asked);
      card.classList.toggle('target', places[shown]?.moves.some(({ to }) => to === i) ?? false);
      for (const element of [card, ...moves.map(({ arrow }) => arrow)]) {
        element.classList.toggle('unknown', i >= asked);
        element.classList.toggle('shown', i === shown);
      }
      for (const { arrow, to } of moves) arrow.classList.toggle('reason', missed && i === asked && !places[to].won);
    });
    const next = places[asked];
    say('question', next ? `${words.ask(next)} <span class="unseen">${choices(next)}</span>` : words.done(places[asked - 1].won));
    say('reply', pointed < 0 ? reply : choices(places[pointed]));
    for (const name of ['won', 'lost', 'fill']) Figures.enable(Figures.part(figure, name), Boolean(next));
    Figures.enable(Figures.part(figure, 'again'), asked > 0);
  }

  function ask(index, text, wrong = false) {
    [asked, pointed, missed, reply] = [index, -1, wrong, text];
    show();
  }

  function answer(won) {
    const place = places[asked];
    if (won === place.won) ask(asked + 1, `${words.right} ${reason(place)}`);
    else ask(asked, `${words.wrong} ${reason(place)}`, true);
  }

  function point(index) {
    pointed = index;
    show();
  }

  Figures.onPress(figure, 'won', () => answer(true));
  Figures.onPress(figure, 'lost', () => answer(false));
  Figures.onPress(figure, 'fill', () => ask(places.length, words.filled));
  Figures.onPress(figure, 'again', () => ask(0, words.prompt));

  sheet.addEventListener('pointerover', ({ target }) => point(places.findIndex(({ card }) => card.contains(/** @type {Node} */ (target)))));
  sheet.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && point(-1)); // a tap's choice stays
  sheet.addEventListener('blur', () => point(-1));
  sheet.tabIndex = 0;
  sheet.addEventListener('keydown', (event) => {
    const index = { ArrowUp: pointed + 1, ArrowDown: pointed < 0 ? places.length - 1 : pointed - 1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (places[index]) point(index);
  });
  show();
});



const Board = (() => {
  const MOST_STONES = 30n;
  const MOST_PILES = 40;
  const STACK = 6;
  const SKYLINE_COLUMNS = 240;

  const largest = (sizes) => sizes.reduce((most, size) => (size > most ? size : most), 0n);

  const percent = (part, whole) => (whole === 0n ? 0 : Number((part * 100000n) / whole) / 1000);

  function skyline(sizes, top, turn, stone = 1n) {
    const columns = Math.min(sizes.length, SKYLINE_COLUMNS);
    const firstIn = (column) => Math.floor((column * sizes.length) / columns);
    let path = 'M0 100';
    for (let column = 0; column < columns; column++) {
      const tallest = largest(sizes.slice(firstIn(column), firstIn(column + 1))) * stone;
      const height = Math.max(percent(tallest, top), tallest > 0n ? 1 : 0);
      path += `V${(100 - height).toFixed(1)}h1`;
    }
    const svg = `<svg viewBox="0 0 ${columns} 100" preserveAspectRatio="none" aria-hidden="true"><path d="${path}V100z"/></svg>`;
    let mark = '';
    if (turn) {
      const left = ((turn.pile + 0.5) * 100) / sizes.length;
      mark = `<span class="moved ${Words.side(turn.number)}" style="left:${left.toFixed(2)}%"></span>`;
    }
    return `<div class="skyline">${svg}${mark}</div>` +
      `<div class="ends"><span>${Words.pile(0)}</span><span>${Words.pile(sizes.length - 1)}</span></div>`;
  }

  function stones(size, old, taken) {
    let html = '';
    for (let i = 0; i < size + taken; i++) {
      html += i >= size ? '<i class="taken"></i>' : `<i class="stone${i >= old ? ' new' : ''}"></i>`;
    }
    return `<div class="stones" style="--across:${Math.ceil((size + taken) / STACK)}">${html}</div>`;
  }

  function pile({ piles, factor, turn }, index, top) {
    const size = piles[index];
    const taken = turn?.pile === index ? turn.take : 0n;
    const old = turn?.exploded ? size / BigInt(factor) : size;
    let picture = '';
    if (size === 0n) {
      if (taken > 0n) picture = factor > 1 ? '<i class="burst"></i>' : '';
    } else if (top <= MOST_STONES) {
      picture = stones(Number(size), Number(old), Number(taken));
    } else {
      const block = (kind, amount) => (amount > 0n ? `<i class="${kind}" style="height:${percent(amount, top)}%"></i>` : '');
      picture = `<div class="tower">${block('stone', old)}${block('stone new', size - old)}${block('taken', taken)}</div>`;
    }
    return `<div class="pile${size === 0n ? ' empty' : ''}" data-pile="${index}"><div class="heap">${picture}</div>` +
      `<b>${Words.number(size)}</b><small>${Words.pile(index)}</small></div>`;
  }

  function scale({ piles, turn }) {
    const showsTaken = turn && !turn.exploded && piles.length <= MOST_PILES;
    return largest([largest(piles), showsTaken ? piles[turn.pile] + turn.take : 0n]);
  }

  function draw(scene) {
    const { piles, turn } = scene;
    const side = turn ? ` by-${Words.side(turn.number)}` : '';
    if (piles.length > MOST_PILES) {
      const tallest = largest(piles);
      const left = piles.filter((size) => size > 0n).length;
      const words = left === 0 ? Words.board.empty : Words.board.many(left, tallest);
      return `<div class="board many"><p class="scale">${words}</p>${skyline(piles, tallest, turn)}</div>`;
    }
    const top = scale(scene);
    const heaps = piles.map((_, i) => pile(scene, i, top)).join('');
    return `<div class="board${side}" role="img" aria-label="${Words.board.label(piles)}">${heaps}</div>`;
  }

  return { draw, skyline, largest, percent };
})();



const Bundles = (() => {
  const words = Words.bundles;

  const STONE_PLACES = 5; // piles that need more sizes of bundle get labelled blocks
  const MOST_PLACES = 12;
  const MOST_POWERS = 6; // of sizes so large that they are written as powers
  const MOST_SPELLED = 32; // binary digits

  const rounded = (stones) => Words.number(stones).includes('<sup>');


  const sizeAt = (place) => (place < MOST_PLACES ? String(2 ** place) : `2<sup>${place}</sup>`);

  const has = (stones, place) => ((stones >> BigInt(place)) & 1n) === 1n;

  const placesIn = (stones) => [...stones.toString(2)].flatMap((digit, i, all) => (digit === '1' ? [all.length - 1 - i] : []));

  function terms(stones) {
    const places = placesIn(stones);
    return places.slice(0, MOST_PLACES).map(sizeAt).concat(places.length > MOST_PLACES ? ['…'] : []).join(' + ') || '0';
  }

  function columns(piles, least) {
    const length = Math.max(Rules.bitLength(Board.largest(piles)), least);
    if (length <= MOST_PLACES) return { places: placesIn(2n ** BigInt(length) - 1n), blocks: length > STONE_PLACES, note: '' };
    const used = placesIn(piles.reduce((all, pile) => all | pile));
    const note = used.length > MOST_POWERS ? `<p class="scale">${words.someSizes(MOST_POWERS, used.length)}</p>` : '';
    return { places: used.slice(0, MOST_POWERS), blocks: true, note };
  }

  const spot = (i) => ({ x: ((i >> 1) & 3) + ((i >> 4) & 1) * 4, y: (i & 1) + ((i >> 3) & 1) * 2 + (i >> 5) * 4 });

  const shape = (size) => `--across:${spot(size - 1).x + 1};--down:${spot(size - 1).y + 1}`;

  function bundle(size, style = '') {
    const stones = Array.from({ length: size }, (_, i) => `<i style="grid-area:${spot(i).y + 1}/${spot(i).x + 1}"></i>`);
    return `<span class="bundle" style="${shape(size)};${style}">${stones.join('')}</span>`;
  }

  const filled = (place, blocks) => (blocks ? `<span class="bundle labelled"><b>${sizeAt(place)}</b></span>` : bundle(2 ** place));

  function opening(name, places, blocks) {
    const widths = places.map((place) => (blocks ? 1 : spot(2 ** place - 1).x + 1));
    const across = widths.reduce((sum, width) => sum + width);
    const tallest = blocks ? 2 : spot(2 ** places[0] - 1).y + 1;
    const tracks = widths.map((width) => (blocks ? 'minmax(0,1fr)' : `calc(${width}*var(--pitch) + var(--air))`)).join(' ');
    const crowded = blocks && places.length * Words.plain(sizeAt(places[0])).length > 24;
    return `<div class="${name}${blocks ? ' in-blocks' : ''}${crowded ? ' crowded' : ''}" ` +
      `style="--places:${places.length};--wide-by:${across};--tallest:${tallest};--tracks:${tracks}">`;
  }


  const room = (start) => 2 ** Math.max(Rules.bitLength(start), STONE_PLACES) - 1;

  function one(pile, start, digits) {
    const stones = BigInt(pile);
    const { places, blocks, note } = columns([BigInt(start)], STONE_PLACES);
    const cells = places.map((place) => {
      const held = has(stones, place);
      const outline = blocks
        ? `<span class="bundle vacant labelled"><b>${sizeAt(place)}</b></span>`
        : `<span class="bundle vacant" style="${shape(2 ** place)}"></span>`;
      const leading = place > 0 && stones >> BigInt(place) === 0n;
      const digit = digits ? `<b class="bit${leading ? ' leading' : ''}">${Number(held)}</b>` : '';
      return `<div class="place${held ? ' held' : ''}"><div class="berth">${held ? filled(place, blocks) : outline}</div>` +
        `<span class="worth">${blocks ? '' : sizeAt(place)}</span>${digit}</div>`;
    });
    const loose = blocks ? '' : `<div class="loose" aria-hidden="true">${'<i></i>'.repeat(Number(stones))}</div>`;
    return `${opening('gathering', places, blocks)}<p>${words.pile(stones)}</p>${loose}<p class="step-down">${words.gathered}</p>` +
      `<div class="places" aria-hidden="true">${cells.join('')}</div>` +
      `<p class="written-out"><b>${Words.number(stones)}</b> ${rounded(stones) ? '≈' : '='} ${terms(stones)}</p>` +
      `</div>${note}`;
  }

  function reading(pile, digits) {
    const stones = BigInt(pile);
    if (!digits) return `${Words.about(stones)} = ${terms(stones)}`;
    if (Rules.bitLength(stones) > MOST_SPELLED) return words.legend;
    const written = words.written(Words.number(stones), stones.toString(2));
    return stones ? `${written} ${words.readBack(Words.number(stones), terms(stones))}` : written;
  }


  function ties(piles, place) {
    const roles = piles.map(() => '');
    const holders = piles.flatMap((pile, i) => (has(pile, place) ? [i] : []));
    for (let i = 0; i < holders.length; i += 2) {
      const [upper, lower] = holders.slice(i, i + 2);
      if (lower === undefined) roles[upper] = 'unpaired';
      else roles.fill('tie-past', upper, lower).fill('tie-down', upper, upper + 1).fill('tie-up', lower, lower + 1);
    }
    return roles;
  }

  const buttons = (index, stones) => '<span class="nudges handling">' +
    `<button type="button" data-part="take-${index}" aria-label="${words.take(index)}" aria-disabled="${!stones}">−</button>` +
    `<button type="button" data-part="back-${index}" aria-label="${words.putBack(index)}" aria-disabled="true">+</button></span>`;

  const row = (name, head, cells) =>
    `<div class="${name}"><div class="row-head">${head}</div><div class="places" data-live aria-hidden="true">${cells.join('')}</div></div>`;

  function pairs(rows, start, { others = 0, controls = false }) {
    const piles = rows.map(BigInt);
    const sum = Rules.nimSum(piles);
    const { places, blocks, note } = columns(start.map(BigInt), 2);
    const roles = places.map((place) => ties(piles, place));
    const body = piles.map((pile, i) => {
      const cells = places.map((place, k) => `<div class="berth ${roles[k][i]}">${has(pile, place) ? filled(place, blocks) : ''}</div>`);
      if (others && i === piles.length - 1) return row('pile-row', `<small>${words.others(others)}</small>`, cells);
      const name = `<small>${Words.pile(i)}</small> <b data-live>${Words.number(pile)}</b>`;
      return row('pile-row', name + (controls ? buttons(i, pile) : ''), cells);
    });
    const sizes = row('sizes-row', `<small>${words.sizes}</small>`, places.map((place) => `<span>${sizeAt(place)}</span>`));
    const left = places.map((place) => (has(sum, place) ? `<mark>${sizeAt(place)}</mark>` : '<span>–</span>'));
    return opening(piles.length > 4 ? 'pairing long' : 'pairing', places, blocks) + (blocks ? '' : sizes) + body.join('') +
      row('unpaired-row', `<small>${words.unpaired}</small>`, left) +
      `<p class="written-out" data-live>${words.nimSum(Words.about(sum))}</p></div>` +
      note + (others ? `<p class="scale">${words.othersNote(others)}</p>` : '');
  }

  function verdict(rows, start) {
    const [piles, before] = [rows.map(BigInt), start.map(BigInt)];
    const touched = piles.findIndex((pile, i) => pile !== before[i]);
    const moved = touched >= 0;
    const took = moved ? `${words.took(before[touched] - piles[touched], touched)} ` : '';
    const sum = Rules.nimSum(piles);
    const left = placesIn(sum);
    if (Board.largest(piles) === 0n) return took + words.empty;
    if (sum === 0n) return took + words.paired(moved);
    if (left.length > 6 || (left.length > 1 && rounded(sum))) return words.manyLeftOver(left.length, Words.about(sum));
    return took + words.leftOver(left.map(sizeAt), Words.about(sum), moved && Rules.nimSum(before) !== 0n);
  }

  function solution(rows) {
    const move = Rules.balancingMove(rows.map(BigInt));
    return move ? words.solution(move.take, move.pile) : '';
  }


  const MOST_CASES = 3;
  const MOST_WITH_COMPANY = 16; // a larger size needs the whole width

  const halves = (size) => (size > 1 ? [size / 2, ...halves(size / 2)] : []);

  function area(first, size) {
    const [from, to] = [spot(first), spot(first + size - 1)];
    return `grid-area:${from.y + 1}/${from.x + 1}/${to.y + 2}/${to.x + 2}`;
  }

  function oneCase(size) {
    const smaller = halves(size);
    const inside = smaller.map((part) => bundle(part, area(size - 2 * part, part))).join('');
    return `<div class="case"><div aria-hidden="true">${bundle(size)}<span class="worth">${size}</span>` +
      `<div class="mould" style="${shape(size)}">${inside}<span class="missing" style="${area(size - 1, 1)}"></span></div></div>` +
      `<p>${words.sum(smaller)} <small>${words.short(size)}</small></p></div>`;
  }

  function shortfall(size) {
    const sizes = [size, ...halves(size).slice(0, -1)].slice(0, size > MOST_WITH_COMPANY ? 1 : MOST_CASES).reverse();
    const across = sizes.reduce((sum, each) => sum + spot(each - 1).x + 1, 0);
    return `<div class="bundling"><div class="shortfall" style="--wide-by:${across}">${sizes.map(oneCase).join('')}</div></div>`;
  }

  return { one, reading, room, pairs, verdict, solution, shortfall };
})();


Figures.each('bundles', (figure) => {
  const { start } = Figures.game(figure);
  const picture = Figures.part(figure, 'bundles');
  const sentence = Figures.part(figure, 'sentence');
  const TRAVEL = 550; // milliseconds

  function regroup(heaps, redraw, source) {
    const stonesOf = (heap) => [...heap.querySelectorAll('.bundle i')];
    const before = heaps.map((heap) => stonesOf(heap).map((stone) => stone.getBoundingClientRect()));
    redraw();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    heaps.forEach((heap, h) => stonesOf(heap).forEach((stone, i) => {
      const from = before[h][i] ?? source(h, i).getBoundingClientRect();
      const to = stone.getBoundingClientRect();
      const x = from.x + from.width / 2 - (to.x + to.width / 2);
      const y = from.y + from.height / 2 - (to.y + to.height / 2);
      if (Math.hypot(x, y) < 1) return;
      stone.animate({ transform: [`translate(${x}px, ${y}px)`, 'none'] }, { duration: TRAVEL, easing: 'ease-in-out' });
      stone.parentElement?.classList.add('forming');
    }));
  }

  function onePile() {
    const first = Board.largest(start);
    const digits = picture.hasAttribute('data-digits');
    const slider = Figures.part(figure, 'stones');
    slider.max = String(Bundles.room(first));

    function enable() {
      Figures.enable(Figures.part(figure, 'fewer'), slider.value !== '0');
      Figures.enable(Figures.part(figure, 'more'), slider.value !== slider.max);
    }

    function show() {
      const redraw = () => (picture.innerHTML = Bundles.one(slider.value, first, digits));
      regroup([picture], redraw, (_, stone) => picture.querySelectorAll('.loose i')[stone]);
      sentence.innerHTML = Bundles.reading(slider.value, digits);
      enable();
    }

    slider.addEventListener('input', show);
    for (const [name, step] of Object.entries({ fewer: -1, more: 1 })) {
      Figures.onPress(figure, name, () => {
        slider.valueAsNumber += step;
        show();
      });
    }
    enable();
  }

  function pairs() {
    const rows = [...picture.querySelectorAll('.pile-row')];
    let piles = start;

    function redraw() {
      const drawn = document.createElement('div');
      drawn.innerHTML = Bundles.pairs(piles, start, {});
      const fresh = drawn.querySelectorAll('[data-live]');
      picture.querySelectorAll('[data-live]').forEach((old, i) => (old.innerHTML = fresh[i].innerHTML));
    }

    function alter(index, change) {
      piles = start.map((size, i) => (i === index ? piles[i] + change : size));
      regroup(rows, redraw, (row) => Figures.part(figure, `back-${row}`));
      sentence.innerHTML = Bundles.verdict(piles, start);
      rows.forEach((row, i) => {
        row.classList.toggle('touched', piles[i] < start[i]);
        Figures.enable(Figures.part(figure, `take-${i}`), piles[i] > 0n);
        Figures.enable(Figures.part(figure, `back-${i}`), piles[i] < start[i]);
      });
    }

    rows.forEach((row, i) => {
      Figures.onPress(figure, `take-${i}`, () => alter(i, -1n));
      Figures.onPress(figure, `back-${i}`, () => alter(i, 1n));
      row.querySelector('.places')?.addEventListener('click', () => piles[i] > 0n && alter(i, -1n));
    });
  }

  if (Figures.part(figure, 'stones')) onePile();
  else pairs();
});



const Columns = (() => {
  const words = Words.columns;

  const MOST_COLUMNS = 11;
  const MOST_ROWS = 11;

  function choose(length, sum) {
    const high = sum === 0n ? length : Math.min(length, Math.max(Rules.bitLength(sum) + 5, MOST_COLUMNS));
    return Array.from({ length: Math.min(high, MOST_COLUMNS) }, (_, i) => high - 1 - i);
  }

  function chooseRows(piles, wanted) {
    const all = piles.map((_, i) => i);
    if (all.length <= MOST_ROWS) return all;
    const held = all.filter((i) => piles[i] > 0n || wanted.includes(i));
    if (held.length <= MOST_ROWS) return held;
    return held.filter((i, n) => n < 3 || n >= held.length - 2 || wanted.includes(i));
  }

  function sheet(piles, columns, fresh) {
    const sum = Rules.nimSum(piles);
    const low = columns[columns.length - 1];
    const [shift, mask] = [BigInt(low), (1n << BigInt(columns.length)) - 1n];
    const visible = (size) => Number((size >> shift) & mask);
    const shown = piles.map(visible);
    const ones = columns.map((column) => shown.reduce((count, bits) => count + ((bits >> (column - low)) & 1), 0));
    const lit = (i) => (ones[i] % 2 ? ' class="odd"' : '');

    function row(head, cell, attributes) {
      const cells = columns.map((column, i) => `<td${lit(i)}>${cell(column, i)}</td>`);
      return `<tr${attributes}><th scope="row">${head}</th>${cells.join('')}</tr>`;
    }
    const digits = (head, size, attributes) => row(head, (column) => {
      const bit = (visible(size) >> (column - low)) & 1;
      return `<span class="bit${bit}${column < fresh ? ' new' : ''}" data-column="${column}">${bit}</span>`;
    }, attributes);
    const gap = (text) => row('⋮', (_, i) => (i ? '' : `<small>${text}</small>`), ' class="gap"');

    function body(rows, marked, mark) {
      let unseen = piles.length - rows.length;
      const drawn = rows.map((i, n) => {
        const skipped = piles.slice(n ? rows[n - 1] + 1 : 0, i).filter((size) => size > 0n).length;
        unseen -= skipped;
        const name = piles[i] < 1000000n ? Words.number(piles[i], '') : Words.pile(i);
        const attributes = ` data-pile="${i}"${i === marked ? ` class="${mark}"` : ''}`;
        return (skipped ? gap(words.more(skipped)) : '') + digits(name, piles[i], attributes);
      });
      return drawn.join('') + (unseen ? gap(words.empty(unseen)) : '');
    }

    const powers = columns[0] > 10;
    const worth = columns.map((column, i) => `<th scope="col"${lit(i)}>${powers ? column : 2 ** column}</th>`).join('');
    const sumName = sum < 10000n && columns.length < 8 ? `${Words.columns.sum} = ${sum}` : Words.columns.sum;
    return {
      digits,
      body,
      heading: `<tr class="worth"><th scope="col">${powers ? Words.columns.powers : Words.columns.stones}</th>${worth}</tr>`,
      ones: row(Words.columns.ones, (_, i) => String(ones[i]), ' class="ones"'),
      sum: digits(sumName, sum, ' class="sum"'),
    };
  }

  function table(columns, length, kind, content) {
    const note = columns.length < length ? `<caption>${Words.columns.some(columns.length, length)}</caption>` : '';
    const classes = ['columns', columns.length > 7 && 'tight', kind].filter(Boolean).join(' ');
    return `<table class="${classes}" style="--count:${columns.length}">${note}${content}</table>`;
  }

  function draw({ piles, factor }, { width = 1, advise = false, slid = false, keep = -1 } = {}) {
    const length = Math.max(Rules.bitLength(Board.largest(piles)), Math.min(width, MOST_COLUMNS));
    const columns = choose(length, Rules.nimSum(piles));
    const win = advise && Rules.nimSumDecides(piles, factor) ? Rules.balancingMove(piles) : null;
    const winner = win?.pile ?? -1;
    const parts = sheet(piles, columns, slid ? 1 : 0);
    const body = parts.body(chooseRows(piles, [winner, keep]), winner, 'winner');
    let foot = parts.ones + parts.sum;
    if (win) {
      const left = piles[win.pile] - win.take;
      const change = piles[win.pile] < 10000n ? `${piles[win.pile]} → ${left}` : Words.columns.leave;
      foot += parts.digits(change, left, ' class="winner"');
    }
    const content = `<thead>${parts.heading}</thead><tbody>${body}</tbody><tfoot>${foot}</tfoot>`;
    return table(columns, length, slid ? 'slid' : '', content);
  }

  return { draw, choose, chooseRows, sheet, table };
})();


const Piles = (() => {
  const MOST_PILES = 25000;
  const MOST_PILE_DIGITS = 1000;
  const MOST_AMOUNT_DIGITS = 30000;
  const MOST_EXPONENT_DIGITS = 9;
  const MOST_QUOTED = 40;
  const MOST_LISTED = 8;

  const SPACE = String.raw`[\t\n\f\r \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]`;
  const MARGIN = String.raw`(?:${SPACE}|[\v\u0085\u2028\u2029])+`;
  const MARGIN_BEFORE = new RegExp(`^${MARGIN}`);
  const MARGIN_AFTER = new RegExp(`${MARGIN}$`);

  const INTEGER = /^(\d+(?:_\d+)*)(?: *\^ *(\d+(?:_\d+)*))?/;
  const WORD = /^[^\t\n\f\r ,;]+/;
  const RANGE = new RegExp(String.raw`^(?:${SPACE}*(?:\.\.|–)|-|${SPACE}+-${SPACE})${SPACE}*`);
  const DOTS = /^(?:\.\.\.?|…)/;
  const TIGHT_DOTS = /^(?:\.\.\.|…)\d/;
  const OPEN_DOTS = new RegExp(String.raw`^${SPACE}*(?:\.\.\.|…)`);
  const GAP = new RegExp(`^${SPACE}*[,;，]?${SPACE}*`);

  const GROUPED = /(?:^|[^\d_^])([1-9]\d{0,2}(?:[,\u00a0\u202f\u2009]\d{3})+|\d+(?:[, ]0\d\d|, 000)+)(?:$|[^\d_^])/;
  const SPACED = /(?:^|[^\d_^])([1-9]\d{0,2}(?: \d{3})+)(?:$|[^\d_^])/;
  const DECIMAL_COMMA = /\d,\d/;
  const POWER_THEN_DOTS = new RegExp(String.raw`\^ *[\d_]+(?:${SPACE}*(?:\.\.\.|…)|${SPACE}*[,;，]${SPACE}*(?:\.\.|…))`);
  const THOUSANDS = /^[1-9]\d{0,2}(?:[,\u00a0\u202f\u2009 ]\d{3})+$/;

  const trimStart = (text) => text.replace(MARGIN_BEFORE, '');

  const trim = (text) => trimStart(text).replace(MARGIN_AFTER, '');

  const sign = (x) => BigInt(Math.sign(Number(x)));

  function clip(text) {
    const letters = [...text];
    return letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED).join('')}…` : text;
  }

  function power([, baseText, exponentText = '1'], mostDigits) {
    const tooLong = () => new RangeError(Words.refusal.tooLong(mostDigits));
    function decimal(text, most) {
      const digits = text.replaceAll('_', '').replace(/^0+/, '');
      if (digits.length > most) throw tooLong();
      return BigInt(`0${digits}`);
    }
    const base = decimal(baseText, mostDigits);
    const exponent = decimal(exponentText, MOST_EXPONENT_DIGITS);
    if (base > 0n && Rules.log10(base) * Number(exponent) > mostDigits + 1) throw tooLong();
    const value = base ** exponent;
    if (String(value).length > mostDigits) throw tooLong();
    return value;
  }

  function refuseAmbiguity(text) {
    const grouped = GROUPED.exec(text) ?? (/[,;]/.test(text) ? SPACED.exec(text) : null);
    if (grouped) throw new RangeError(Words.refusal.thousands(clip(grouped[1])));
    if (DECIMAL_COMMA.test(text) && text.includes(';')) throw new RangeError(Words.refusal.decimalComma());
    if (POWER_THEN_DOTS.test(text)) throw new RangeError(Words.refusal.dotsAndPowers());
  }

  class ListParser {
    constructor(text) {
      this.rest = text;
      this.numbers = [];
    }

    skip(token) {
      const length = token.exec(this.rest)?.[0].length ?? 0;
      this.rest = this.rest.slice(length);
      return length > 0;
    }

    item() {
      if (this.skip(DOTS)) return this.progression();
      const first = this.integer();
      const minus = trimStart(this.rest).startsWith('-');
      const isRange = TIGHT_DOTS.test(this.rest) ? this.skip(DOTS) : !OPEN_DOTS.test(this.rest) && this.skip(RANGE);
      const last = isRange ? this.integer() : first;
      if (last < first) throw new RangeError(minus ? Words.refusal.subtraction() : Words.refusal.backwards());
      return this.add(first, 1n, last);
    }

    integer() {
      const match = INTEGER.exec(this.rest);
      const after = this.rest.slice(match?.[0].length);
      const ends = after === '' || [GAP, RANGE, DOTS].some((token) => token.exec(after)?.[0]);
      if (!match || !ends) {
        const word = WORD.exec(this.rest);
        throw new RangeError(word ? Words.refusal.notWhole(clip(word[0])) : Words.refusal.missing());
      }
      this.rest = after;
      return power(match, MOST_PILE_DIGITS);
    }

    progression() {
      this.skip(GAP);
      if (this.numbers.length === 0 || this.rest === '') throw new RangeError(Words.refusal.loneDots());
      const [, base, exponent] = INTEGER.exec(this.rest) ?? [];
      const last = this.integer();
      const lead = this.numbers.slice(-3);
      const multiplies = exponent && lead.length === 2 && BigInt(base.replaceAll('_', '')) * lead[0] === lead[1]; // 2, 4, ..., 2^6
      if (multiplies) throw new RangeError(Words.refusal.dotsAndPowers());
      const step = lead.length > 1 ? lead[1] - lead[0] : sign(last - lead[0]);
      if (step === 0n || (lead.length > 2 && lead[2] - lead[1] !== step)) throw new RangeError(Words.refusal.unequalSteps());
      const from = lead[lead.length - 1];
      const reaches = sign(last - from) === sign(step) && (last - from) % step === 0n;
      if (!reaches) throw new RangeError(Words.refusal.neverReaches(step, from, last));
      this.add(from + step, step, last);
    }

    add(first, step, last) {
      const count = Number((last - first) / step) + 1;
      if (this.numbers.length + count > MOST_PILES) throw new RangeError(Words.refusal.tooMany(MOST_PILES));
      for (let i = 0; i < count; i++) this.numbers.push(first + BigInt(i) * step);
    }
  }

  function list(typed) {
    refuseAmbiguity(typed);
    const text = trim(typed);
    const bracketed = ['()', '[]', '{}'].includes(text.slice(0, 1) + text.slice(-1));
    const parser = new ListParser(bracketed ? trimStart(text.slice(1, -1)) : text);
    while (parser.rest !== '') {
      parser.item();
      parser.skip(GAP);
    }
    return parser.numbers;
  }

  function parse(typed) {
    const piles = list(typed);
    if (piles.every((size) => size === 0n)) throw new RangeError(Words.refusal.noStone());
    return piles;
  }

  function amount(typed) {
    const text = trim(typed);
    const bare = THOUSANDS.test(text) ? text.replace(/\D/g, '') : text.replace(/^\+/, '');
    const match = INTEGER.exec(bare);
    if (match?.[0] !== bare) throw new RangeError(Words.refusal.notWhole(clip(text)));
    return power(match, MOST_AMOUNT_DIGITS);
  }

  function write(piles) {
    const run = piles.length > MOST_LISTED && piles.every((size, i) => size === piles[0] + BigInt(i));
    return run ? `${piles[0]}..${piles[piles.length - 1]}` : piles.join(', ');
  }

  return { list, parse, amount, write };
})();


Figures.each('binary', (figure) => {
  const words = Words.binary;

  const { start, factor } = Figures.game(figure);
  const field = Figures.part(figure, 'piles');
  const message = Figures.part(figure, 'message');
  const table = Figures.part(figure, 'columns');
  let piles = start;
  let width = 0;
  let cursor = { pile: -1, column: -1 };

  const roomToDouble = (some) => Rules.bitLength(Board.largest(some)) + 1;

  const placeOf = (digit) => ({ pile: Number(digit.closest('tr')?.dataset.pile), column: Number(digit.dataset.column) });

  const digits = () => [...table.querySelectorAll('tr[data-pile]')].map((row) => [...row.querySelectorAll('span')]);

  function wire() {
    const rows = digits();
    const row = rows.find(([first]) => placeOf(first).pile === cursor.pile) ?? rows[0];
    const stop = row.find((digit) => placeOf(digit).column === cursor.column) ?? row[0];
    for (const digit of rows.flat()) {
      const { pile, column } = placeOf(digit);
      digit.setAttribute('role', 'checkbox');
      digit.setAttribute('aria-checked', String(digit.classList.contains('bit1')));
      digit.setAttribute('aria-label', words.digit(pile, column));
      digit.tabIndex = digit === stop ? 0 : -1;
    }
    return stop;
  }

  function show(next, { slid = false, typed = false, news = '' } = {}) {
    piles = next;
    if (!typed) Figures.attempt(field, message, () => (field.value = Piles.write(piles)));
    table.innerHTML = Columns.draw({ piles, factor }, { width, advise: true, slid, keep: cursor.pile });
    wire();
    Figures.part(figure, 'advice').innerHTML = (news && `<span class="news">${news}</span> `) + Words.advice(piles, factor);
    Figures.enable(Figures.part(figure, 'double'), Board.largest(piles) > 0n);
    Figures.enable(Figures.part(figure, 'win'), Rules.nimSumDecides(piles, factor) && Rules.nimSum(piles) !== 0n);
  }

  function begin(next, typed) {
    width = roomToDouble(next);
    cursor = { pile: -1, column: -1 };
    show(next, { typed });
  }

  function flip(digit) {
    cursor = placeOf(digit);
    const { pile, column } = cursor;
    const flipped = piles[pile] ^ (1n << BigInt(column));
    show(piles.map((size, i) => (i === pile ? flipped : size)), { news: words.flipped(pile, piles[pile], flipped) });
    wire().focus({ preventScroll: true });
  }

  field.addEventListener('input', () => {
    Figures.attempt(field, message, () => begin(Piles.parse(field.value), true));
    if (!field.hasAttribute('aria-invalid')) return;
    for (const name of ['win', 'double']) Figures.enable(Figures.part(figure, name), false);
  });

  table.addEventListener('click', (event) => {
    const digit = /** @type {Element} */ (event.target).closest('tr[data-pile] td')?.querySelector('span');
    if (digit) flip(digit);
  });

  table.addEventListener('keydown', (event) => {
    const digit = /** @type {HTMLElement} */ (event.target);
    const rows = digits();
    const y = rows.findIndex((row) => row.includes(digit));
    if (y < 0 || event.altKey || event.metaKey || event.ctrlKey) return;
    const x = rows[y].indexOf(digit);
    const to = {
      ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1], ArrowUp: [y - 1, x], ArrowDown: [y + 1, x],
      Home: [y, 0], End: [y, rows[y].length - 1],
    }[event.key];
    if (!to && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!to) return flip(digit);
    cursor = placeOf(rows[to[0]]?.[to[1]] ?? digit);
    wire().focus();
  });

  Figures.onPress(figure, 'double', () => {
    width = Math.max(width, roomToDouble(piles));
    show(piles.map((size) => size * 2n), { slid: true, news: words.doubled });
  });

  Figures.onPress(figure, 'win', () => {
    const move = Rules.balancingMove(piles);
    if (!move) return;
    const left = piles[move.pile] - move.take;
    const others = piles.filter((size) => size > 0n).length - 1;
    const grew = left === 0n && others > 0 && factor > 1;
    const next = piles.map((size, i) => (i === move.pile ? left : size * BigInt(grew ? factor : 1)));
    const calm = others > 0 ? words.unchanged : words.won;
    show(next, { slid: grew && factor === 2, news: `${words.moved(move, left)} ${grew ? words.grew(factor, others) : calm}` });
  });

  Figures.onPress(figure, 'reset', () => begin(start, false));

  width = roomToDouble(start);
  table.removeAttribute('tabindex');
  wire();
});


class Keep {
  constructor(figure, basis) {
    this.key = `explosive-nim ${location.pathname} ${figure.id}`;
    this.basis = basis;
  }

  load() {
    try {
      const { basis, state } = JSON.parse(sessionStorage.getItem(this.key) ?? '{}');
      return basis === this.basis ? state : undefined;
    } catch {
      return undefined; // the reader has turned storage off
    }
  }

  save(state) {
    try {
      sessionStorage.removeItem(this.key); // so that a state too large to keep leaves no older one behind
      sessionStorage.setItem(this.key, JSON.stringify({ basis: this.basis, state }));
    } catch {
    }
  }
}


for (const figure of document.querySelectorAll('figure:is(.kind-quiz, .kind-exercise, .kind-digits)')) {
  const replies = [...figure.querySelectorAll('details')];
  const kept = new Keep(figure, replies.map((reply) => reply.firstElementChild?.textContent).join());
  kept.load()?.forEach((open, i) => (replies[i].open = open));
  new MutationObserver(() => kept.save(replies.map((reply) => reply.open))).observe(figure, { subtree: true, attributeFilter: ['open'] });
}



const Arena = (() => {
  const [WIDTH, HEIGHT] = [320, 190];
  const [LEAST_STONE, MOST_STONE] = [17, 46];
  const MOST_TOWERS = 40;
  const MOST_NAMED = 7;

  function tallest({ turns }, piles) {
    const sizes = [...piles];
    for (let i = turns.length - 1; i >= 0 && !turns[i].exploded; i--) sizes[turns[i].pile] += turns[i].take;
    return Board.largest(sizes);
  }

  function layOut(game, piles) {
    const top = tallest(game, piles) || 1n;
    const stone = (across) => Math.min(MOST_STONE, (WIDTH / piles.length - 6) / across, HEIGHT / Math.ceil(Number(top) / across));
    const across = [2, 3, 4].reduce((best, next) => (stone(next) > 1.25 * stone(best) ? next : best), 1);
    if (stone(across) >= LEAST_STONE) return { form: 'stones', top, across };
    return { form: piles.length > MOST_TOWERS ? 'skyline' : 'towers', top, across: 1 };
  }

  function heap(size, { form, top }) {
    if (form === 'towers') return size ? `<i class="pillar" style="height:${Board.percent(size, top)}%"></i>` : '';
    return Array.from({ length: Number(size) }, (_, i) => `<i class="pebble" data-take="${Number(size) - i}"></i>`).join('');
  }

  function stands(piles, layout) {
    const labels = piles.map((size) => Words.number(size, ''));
    const width = Math.max(...labels.map((label) => Words.plain(label).length));
    const sized = piles.length * (width + 0.6) <= 38;
    return piles.map((size, i) => {
      const name = piles.length <= MOST_NAMED ? Words.pile(i) : '';
      return `<div class="stand${size ? '' : ' bare'}" data-pile="${i}"><div class="ground">${heap(size, layout)}</div>` +
        `<b>${sized ? labels[i] : ''}</b><small>${name}</small></div>`;
    }).join('') + (sized ? '' : ends(piles));
  }

  function ends(piles) {
    const left = piles.filter((size) => size > 0n).length;
    return `<p class="overview">${left ? Words.board.many(left, Board.largest(piles)) : Words.board.empty}</p>`;
  }

  function draw(game, piles = game.piles(), layout = layOut(game, piles)) {
    const { form, top, across } = layout;
    const many = form === 'skyline';
    const rows = form === 'stones' ? Math.ceil(Number(top) / across) : 1;
    const inside = many ? `<div class="ground">${Board.skyline(piles, top)}</div>${ends(piles)}` : stands(piles, layout);
    const label = many ? Words.plain(Words.board.many(game.p, Board.largest(piles))) : Words.board.label(piles);
    return `<div class="arena as-${form}" style="--piles:${piles.length};--across:${across};--rows:${rows}" ` +
      `role="img" aria-label="${label}">${inside}</div>`;
  }

  return { layOut, draw };
})();



const Marks = (() => {
  const MOST_NOTCHES = 200;

  function band(board, { piles, layout }, { pile, take }, className) {
    const skyline = layout.form === 'skyline';
    const left = skyline ? `left:${(100 * (pile + 0.5)) / piles.length}%;` : '';
    const style = `${left}bottom:${Board.percent(piles[pile] - take, layout.top)}%;height:${Board.percent(take, layout.top)}%`;
    board.querySelectorAll('.ground')[skyline ? 0 : pile].insertAdjacentHTML('beforeend', `<i class="${className}" style="${style}"></i>`);
  }

  function aim(board, view, move) {
    const { piles, factor, layout } = view;
    const explodes = move?.take === piles[move?.pile ?? 0] && factor > 1;
    board.querySelector('.slice')?.remove();
    board.querySelectorAll('.stand').forEach((stand, i) => {
      const take = i === move?.pile ? move.take : 0n;
      const grows = explodes && !take && piles[i] > 0n;
      stand.classList.toggle('grows', grows);
      for (const stone of stand.querySelectorAll('.pebble')) stone.classList.toggle('chosen', BigInt(stone.getAttribute('data-take') ?? 0) <= take);
      const label = /** @type {Element} */ (stand.querySelector('b'));
      if (!label.textContent) return;
      const next = grows ? piles[i] * BigInt(factor) : piles[i] - take;
      const changes = next !== piles[i] && piles.length * (2 * String(next).length + 2) <= 38;
      label.innerHTML = changes ? Words.table.becomes(piles[i], next) : Words.number(piles[i], '');
    });
    if (move && layout.form !== 'stones') band(board, view, move, 'slice');
  }

  function wins(board, view, moves) {
    const every = Math.ceil(moves.length / MOST_NOTCHES); // more would only overlap
    for (const move of moves.filter((_, i) => i % every === 0)) {
      if (view.layout.form === 'stones') board.querySelector(`[data-pile="${move.pile}"] [data-take="${move.take}"]`)?.classList.add('wins');
      else band(board, view, move, 'notch');
    }
  }

  function pile(board, view, index) {
    if (view.layout.form === 'skyline') band(board, view, { pile: index, take: view.piles[index] }, 'notch');
    else board.querySelector(`[data-pile="${index}"]`)?.classList.add('hinted');
  }

  return { aim, wins, pile };
})();


class Hand {
  constructor(figure, view, onMove) {
    this.figure = figure;
    this.board = Figures.part(figure, 'board');
    this.view = view;
    this.onMove = onMove;
    this.move = null;
    this.held = false; // the aim stays when the pointer leaves, and waits for its button
    this.pressed = false;

    this.board.tabIndex = 0;
    this.board.addEventListener('pointerdown', (event) => {
      this.pressed = event.button === 0 && event.isPrimary;
      if (this.pressed) this.aim(this.under(event));
    });
    this.board.addEventListener('pointermove', (event) => {
      if (this.pressed || (event.pointerType === 'mouse' && !this.held)) this.aim(this.under(event));
    });
    this.board.addEventListener('touchmove', (event) => {
      if (this.cuts() && event.cancelable) event.preventDefault();
    }, { passive: false });
    this.board.addEventListener('pointerup', (event) => this.release(event));
    for (const name of ['pointerleave', 'pointercancel', 'blur']) {
      this.board.addEventListener(name, () => {
        if (name !== 'blur') this.pressed = false;
        if (!this.held && !this.pressed) this.aim(null);
      });
    }
    this.board.addEventListener('keydown', (event) => this.press(event));
    Figures.onPress(figure, 'fewer', () => this.nudge(-1n, true));
    Figures.onPress(figure, 'more', () => this.nudge(1n, true));
    Figures.onPress(figure, 'confirm', () => {
      this.board.focus({ preventScroll: true }); // the button is about to go
      this.commit();
    });
  }

  aim(move, held = false) {
    const view = this.view();
    if (move?.pile === this.move?.pile && move?.take === this.move?.take && held === this.held) return;
    [this.move, this.held] = [view && move, held && Boolean(view && move)];
    if (view) Marks.aim(this.board, view, move);
    const size = view && move ? view.piles[move.pile] : 0n;
    const explodes = Boolean(view && view.factor > 1 && view.piles.filter(Boolean).length > 1);
    Figures.part(this.figure, 'aim').innerHTML = this.move ? Words.table.aim(this.move, size, explodes) : '';
    Figures.part(this.figure, 'exact').innerHTML = this.move ? Words.table.exactly(this.move, size) : '';
    Figures.part(this.figure, 'pending').hidden = !this.held;
  }

  cuts() {
    return (this.view()?.layout.form ?? 'stones') !== 'stones';
  }

  commit() {
    const { move } = this;
    this.aim(null);
    if (move && this.view()) this.onMove(move);
  }

  release(event) {
    if (!this.pressed) return;
    this.pressed = false;
    if (event.pointerType !== 'mouse' && this.cuts()) this.aim(this.move, true);
    else this.commit();
  }

  under({ clientX, clientY }) {
    const view = this.view();
    const grounds = [...this.board.querySelectorAll('.ground')];
    if (!view) return null;
    const { piles, layout } = view;
    const [first, last] = [grounds[0], grounds[grounds.length - 1]].map((ground) => (ground.closest('.stand') ?? ground).getBoundingClientRect());
    const pile = Math.floor(((clientX - first.left) / (last.right - first.left)) * piles.length);
    if (!piles[pile]) return null;
    if (layout.form === 'stones') return Hand.stoneNear(grounds[pile], pile, clientX, clientY);
    const { top, bottom, height } = grounds[0].getBoundingClientRect();
    if (clientY < top - 20) return null;
    const leave = (layout.top * BigInt(Math.max(0, Math.round((1000 * (bottom - 3 - clientY)) / (height - 3))))) / 1000n;
    return { pile, take: leave < piles[pile] ? piles[pile] - leave : 1n };
  }

  static stoneNear(ground, pile, x, y) {
    const origin = ground.getBoundingClientRect();
    const stones = [...ground.querySelectorAll('i')].map((stone) => {
      const across = origin.x + stone.offsetLeft + stone.offsetWidth / 2 - x;
      const down = origin.y + stone.offsetTop + stone.offsetHeight / 2 - y;
      return { take: BigInt(stone.dataset.take ?? 0), away: Math.hypot(across, down) / stone.offsetWidth };
    });
    const nearest = stones.reduce((best, stone) => (stone.away < best.away ? stone : best));
    return nearest.away < 1 ? { pile, take: nearest.take } : null;
  }

  nudge(by, held) {
    const piles = this.view()?.piles ?? [];
    const { pile, take } = this.move ?? { pile: piles.findIndex(Boolean), take: 1n - by };
    const wanted = take + by < 1n ? 1n : take + by;
    this.aim({ pile, take: wanted > piles[pile] ? piles[pile] : wanted }, held);
  }

  press(event) {
    const view = this.view();
    if (!view || event.altKey || event.ctrlKey || event.metaKey) return;
    const full = view.piles.flatMap((size, i) => (size ? [i] : []));
    const at = full.indexOf(this.move?.pile ?? -1);
    const size = view.piles[full[Math.max(at, 0)]];
    const sideways = (step) => () => this.aim({ pile: full[Math.max(0, Math.min(at + step, full.length - 1))], take: 1n });
    const deeper = (by) => () => this.nudge(by, false);
    const action = {
      ArrowLeft: sideways(-1),
      ArrowRight: sideways(1),
      ArrowDown: deeper(1n),
      ArrowUp: deeper(-1n),
      PageDown: deeper(size / 10n + 1n),
      PageUp: deeper(-size / 10n - 1n),
      Home: () => this.aim({ pile: full[Math.max(at, 0)], take: 1n }),
      End: () => this.aim({ pile: full[Math.max(at, 0)], take: size }),
      Enter: () => this.commit(),
      ' ': () => this.commit(),
      Escape: () => this.aim(null),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}


const Motion = (() => {
  const LEAVE_MS = 250;
  const SPLIT_MS = 650;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');


  const measure = (board) => [...board.querySelectorAll('.stand')].map((stand) =>
    [...stand.querySelectorAll('.pebble, .pillar')].map((part) => ({ box: part.getBoundingClientRect(), className: part.classList[0] })));

  function flash(board, className, box, frames, timing) {
    const origin = board.getBoundingClientRect();
    const ghost = board.appendChild(document.createElement('i'));
    ghost.className = `ghost ${className}`;
    ghost.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;width:${box.width}px;height:${box.height}px`;
    ghost.animate(frames, { fill: 'both', ...timing }).onfinish = () => ghost.remove();
  }

  function leave(board, was, left, turn, side) {
    const frames = [{ opacity: 1 }, { opacity: 0, transform: 'translateY(-2.2rem)' }];
    const tower = was[0]?.className === 'pillar';
    for (const { box, className } of tower ? was : was.slice(Number(left))) {
      const share = tower ? Number((1000n * turn.take) / (left + turn.take)) / 1000 : 1;
      flash(board, `${className} by-${side}`, new DOMRect(box.x, box.y, box.width, box.height * share), frames, { duration: LEAVE_MS, easing: 'ease-in' });
    }
  }

  function burst(board, pile, piles) {
    const grounds = board.querySelectorAll('.ground');
    const { x, bottom, width } = (grounds[pile] ?? grounds[0]).getBoundingClientRect();
    const middle = x + width * (grounds.length < piles ? (pile + 0.5) / piles : 0.5);
    const frames = [
      { opacity: 0, transform: 'scale(0.1) rotate(-40deg)' },
      { opacity: 1, transform: 'scale(1.25)', offset: 0.35 },
      { opacity: 1, transform: 'scale(1)', offset: 0.7 },
      { opacity: 0, transform: 'scale(0.9) rotate(15deg)' },
    ];
    flash(board, 'burst', new DOMRect(middle - 30, bottom - 58, 60, 60), frames, { duration: SPLIT_MS + LEAVE_MS, delay: LEAVE_MS / 2 });
  }

  function split(stand, was, factor) {
    const timing = /** @type {const} */ ({ duration: SPLIT_MS, delay: LEAVE_MS, fill: 'backwards' });
    const colours = getComputedStyle(stand);
    const [stone, fire] = ['--stone', '--explosion'].map((name) => colours.getPropertyValue(name));
    [...stand.querySelectorAll('.pebble, .pillar')].forEach((part, i) => {
      const to = part.getBoundingClientRect();
      const from = was[Math.floor(i / factor)]?.box;
      const glow = [{ backgroundColor: stone }, { backgroundColor: fire, offset: 0.2 }, { backgroundColor: fire, offset: 0.6 }, { backgroundColor: stone }];
      part.animate(glow, { ...timing, duration: 1.5 * SPLIT_MS });
      if (!from || part.matches('.pillar')) {
        part.animate([{ transform: `scaleY(${1 / factor})` }, { transform: 'none' }], { ...timing, easing: 'ease-in-out' });
        return;
      }
      const [dx, dy] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
      const apart = ((i % factor) - (factor - 1) / 2) * from.width * (1.3 / factor);
      const scale = from.width / to.width;
      part.animate([
        { transform: `translate(${dx}px, ${dy}px) scale(${scale})`, easing: 'ease-out' },
        { transform: `translate(${dx + apart}px, ${dy}px) scale(${scale * 0.7})`, offset: 0.35 },
        { transform: `translate(${dx + apart}px, ${dy}px) scale(${scale * 0.7})`, offset: 0.5, easing: 'ease-in-out' },
        { transform: 'none' },
      ], timing);
    });
  }

  function move(board, game, side, redraw) {
    const turn = game.turns.at(-1);
    for (const animation of board.getAnimations({ subtree: true })) animation.finish();
    const before = measure(board);
    redraw();
    if (!turn || calm.matches) return;
    leave(board, before[turn.pile] ?? [], game.size(turn.pile), turn, side);
    if (!turn.exploded || game.over || game.factor === 1) return;
    burst(board, turn.pile, game.start.length);
    board.querySelectorAll('.stand').forEach((stand, i) => split(stand, before[i] ?? [], game.factor));
  }

  const duration = (turn) => LEAVE_MS + (turn?.exploded ? SPLIT_MS : 0);

  return { move, duration };
})();


const Typed = (() => {
  function attach(figure, view, free, onMove) {
    const [pileBox, amountBox] = [Figures.part(figure, 'pile'), Figures.part(figure, 'amount')];
    const message = Figures.part(figure, 'move-message');

    function read(all) {
      const { piles } = view();
      const pile = pileBox.valueAsNumber - 1;
      const size = piles[pile];
      if (!free()) throw new RangeError(Words.refusal.notYourTurn());
      if (size === undefined) throw new RangeError(Words.refusal.noSuchPile(piles.length));
      if (size === 0n) throw new RangeError(Words.refusal.emptyPile(pile));
      const typed = amountBox.value.trim();
      const take = all || typed.toLowerCase() === Words.table.all ? size : Piles.amount(typed || '0');
      if (take < 1n || take > size) throw new RangeError(Words.refusal.badAmount(pile, size));
      return { pile, take };
    }

    function refresh() {
      const size = view().piles[pileBox.valueAsNumber - 1];
      message.textContent = '';
      for (const box of [pileBox, amountBox]) box.removeAttribute('aria-invalid');
      Figures.part(figure, 'holds').innerHTML = size === undefined ? '' : Words.table.holds(pileBox.valueAsNumber - 1, size);
    }

    function submit(all) {
      refresh();
      Figures.attempt(view().piles[pileBox.valueAsNumber - 1] ? amountBox : pileBox, message, () => onMove(read(all)));
    }

    Figures.part(figure, 'move').addEventListener('submit', (event) => {
      event.preventDefault();
      submit(false);
    });
    Figures.onPress(figure, 'all', () => submit(true));
    pileBox.addEventListener('input', refresh);
    return refresh;
  }

  return { attach };
})();


class Table {
  constructor(figure, game, onMove) {
    this.figure = figure;
    this.board = Figures.part(figure, 'board');
    this.view = Table.viewOf(game);
    this.free = false;
    this.hand = new Hand(figure, () => (this.free ? this.view : null), onMove);
    this.refreshTyped = Typed.attach(figure, () => this.view, () => this.free, onMove);
    this.board.setAttribute('role', 'application');
    this.board.setAttribute('aria-label', Words.table.keys);
  }

  static viewOf(game) {
    const piles = game.piles();
    return { piles, factor: game.factor, layout: Arena.layOut(game, piles) };
  }

  show(game, free, moved = false) {
    this.hand.aim(null);
    const { piles, layout } = (this.view = Table.viewOf(game));
    const moves = game.turns.length;
    const redraw = () => (this.board.innerHTML = Arena.draw(game, piles, layout));
    if (moved) Motion.move(this.board, game, Words.side(moves), redraw);
    else redraw();
    this.free = free;
    this.board.className = `tabletop by-${Words.side(moves + 1)}${free ? ' is-free' : ''}`;
    this.refreshTyped();
  }

  say(html) {
    Figures.part(this.figure, 'status').innerHTML = html;
  }

  markWins(moves) {
    Marks.wins(this.board, this.view, moves);
  }

  markPile(pile) {
    Marks.pile(this.board, this.view, pile);
  }
}


class Drill {
  constructor(figure, game, onAnswer) {
    this.figure = figure;
    this.game = game;
    this.onAnswer = onAnswer;
    this.state = 'open';
    this.table = new Table(figure, game, (move) => this.answer(move));
    Figures.onPress(figure, 'none', () => this.answer(null));
  }

  ask(piles = this.game.start) {
    this.game = new Game(piles, this.game.factor);
    this.settle('open', Words.drill.question, false);
  }

  answer(move) {
    const { game } = this;
    const { start, factor } = game;
    const winnable = Rules.winningMove(start, factor) !== null;
    if (move) game.play(move);
    const right = move ? Rules.winningMove(game.piles(), factor) === null : !winnable;
    const facts = { right, winnable, moved: Boolean(move), sum: Rules.nimSum(game.piles()) };
    this.settle(right ? 'solved' : move ? 'wrong' : 'open', Words.drill.verdict(facts), Boolean(move));
    this.onAnswer(right);
  }

  settle(state, words, moved) {
    this.state = state;
    this.table.show(this.game, state === 'open', moved);
    this.table.say(words);
    Figures.enable(Figures.part(this.figure, 'none'), state === 'open');
    Figures.enable(Figures.part(this.figure, 'next'), state !== 'open');
  }
}


Figures.each('exercise', (figure) => {
  const drill = new Drill(figure, Figures.game(figure), () => undefined);
  Figures.onPress(figure, 'next', () => drill.ask());
  drill.ask();
});


Figures.each('practice', (figure) => {
  const LEVELS = [[2, 6], [3, 5], [3, 7], [3, 7], [3, 11], [3, 15], [4, 11], [4, 15], [3, 27], [5, 15], [4, 27]];
  const LOST_SHARE = 0.25;

  const game = Figures.game(figure);
  const kept = new Keep(figure, Figures.part(figure, 'game').textContent);
  const saved = kept.load();
  let streak = saved?.streak ?? 0;
  let clean = saved?.clean ?? true; // this position has had no answer yet

  function deal() {
    const [count, most] = LEVELS[Math.min(streak, LEVELS.length - 1)];
    const lost = Math.random() < LOST_SHARE;
    const length = Rules.nimSumDecides([1n, 1n, 1n, 1n], game.factor) ? count : Math.min(count, 3);
    for (;;) {
      const piles = Array.from({ length }, () => BigInt(1 + Math.floor(Math.random() * most)));
      if ((Rules.nimSum(piles) === 0n) === lost && String(piles) !== String(drill.game.start)) return piles;
    }
  }

  function show() {
    Figures.part(figure, 'score').innerHTML = Words.drill.streak(streak);
    Figures.part(figure, 'next').textContent = drill.state === 'wrong' ? Words.drill.retry : Words.drill.next;
    kept.save({ piles: drill.game.start.map(String), streak, clean });
  }

  const drill = new Drill(figure, game, (right) => {
    streak = right ? streak + Number(clean) : 0;
    clean = false;
    show();
  });
  Figures.onPress(figure, 'next', () => {
    clean = drill.state === 'solved';
    drill.ask(clean ? deal() : undefined);
    show();
  });
  drill.ask(saved?.piles.map(BigInt));
  show();
});

