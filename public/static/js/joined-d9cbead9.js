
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

