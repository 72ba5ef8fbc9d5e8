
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



const Coach = (() => {
  function leaveTwins(piles) {
    const full = piles.flatMap((size, pile) => (size ? [{ pile, take: size }] : []));
    if (full.length > 3) return undefined;
    if (full.length === 3) return full.find((_, i) => full[(i + 1) % 3].take === full[(i + 2) % 3].take);
    const [small, large] = full.sort((a, b) => (a.take < b.take ? -1 : 1));
    return large && { pile: large.pile, take: large.take - small.take };
  }

  function hints(piles, factor) {
    const move = Rules.winningMove(piles, factor);
    const columns = Rules.nimSumDecides(piles, factor);
    if (!move) return [{ words: columns ? Words.hint.balanced : Words.hint.searchFails, columns }];
    const twinning = columns && leaveTwins(piles);
    if (twinning) {
      const { pile } = twinning;
      const amount = Words.hint.amount(twinning, piles[pile], false);
      return [{ words: Words.hint.twins }, { words: Words.hint.searchPile(pile), pile }, { words: amount, pile, move: twinning }];
    }
    const { pile } = move;
    const column = Rules.bitLength(Rules.nimSum(piles)) - 1;
    return [
      { words: columns ? Words.hint.column(column) : Words.hint.searchWins(factor), columns },
      { words: columns ? Words.hint.pile(pile, column) : Words.hint.searchPile(pile), columns, pile },
      { words: Words.hint.amount(move, piles[pile], columns), columns, pile, move },
    ];
  }

  return { hints };
})();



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



class Match {
  constructor(piles, factor, seat) {
    this.game = new Game(piles, factor);
    this.seat = seat;
    this.decisions = [];
  }

  isReaders(move) {
    return this.seat === 'both' || (move % 2 === 1) === (this.seat === 'first');
  }

  get readerToMove() {
    return !this.game.over && this.isReaders(this.game.turns.length + 1);
  }

  decide() {
    this.decisions.push(this.game.turns.length);
  }

  rewind(length = this.decisions.at(-1) ?? 0) {
    while (this.game.turns.length > length) this.game.undo();
    this.decisions = this.decisions.filter((at) => at < length);
  }

  hastyMove() {
    const { game } = this;
    return this.readerToMove ? Rules.winningMove(game.piles(), game.factor) ?? game.largest() : game.perfect();
  }

  review() {
    const { start, factor, turns } = this.game;
    if (this.isReaders(turns.length)) return { outcome: 'won' };
    const replay = new Game(start, factor);
    const moverWins = () => Rules.winningMove(replay.piles(), factor) !== null;
    if (moverWins() !== this.isReaders(1)) return { outcome: 'hopeless' };
    const slip = turns.find((turn) => {
      replay.play(turn);
      return this.decisions.includes(turn.number - 1) && moverWins();
    });
    return { outcome: 'slipped', move: slip?.number ?? 1 };
  }

  save() {
    const { start, turns } = this.game;
    return {
      piles: start.map(String),
      seat: this.seat,
      moves: turns.map(({ pile, take, exploded }) => (exploded ? [pile] : [pile, `0x${take.toString(16)}`])),
      decisions: this.decisions,
    };
  }

  static restore({ piles, seat, moves, decisions }, factor) {
    const match = new Match(piles.map(BigInt), factor, seat);
    for (const [pile, take] of moves) match.game.play({ pile, take: take ? BigInt(take) : match.game.size(pile) });
    match.decisions = decisions;
    return match;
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



const Drops = (() => {
  const DIGIT = 7;
  const MARGIN = 18;

  function placer(all, width, floor) {
    const crowded = all.some(([, , words]) => words.length * DIGIT * all.length > width);
    const high = Math.max(...all.map(([, before]) => before));
    const low = floor ?? Math.min(...all.map(([, , , after]) => after));
    const last = Math.max(...all.map(([move]) => move));
    return ([move, before, words, after]) => {
      const at = (height, label) => ({ value: [move, height, words], label });
      if (!crowded) return at(before, move === last && words.length * DIGIT > 2 * MARGIN ? { align: 'right', offset: [MARGIN, 0] } : {});
      const onEnd = { rotate: 90, verticalAlign: 'middle', fontSize: 12 };
      const most = Math.max(high - before, before - after, after - low);
      if (most === high - before) return at(before, { ...onEnd, align: 'left' });
      if (most === after - low) return at(after, { ...onEnd, align: 'right', position: 'bottom', distance: 9 });
      return at((before + after) / 2, { ...onEnd, align: 'center', position: 'right', distance: 9 });
    };
  }

  return { placer };
})();


const Library = (() => {
  const RETRY_MS = 3000;

  function fetchScript(address, done) {
    const script = Object.assign(document.createElement('script'), { src: address, onload: done });
    script.onerror = () => {
      script.remove();
      setTimeout(fetchScript, RETRY_MS, address, done);
    };
    document.head.append(script);
  }

  const load = Figures.once(() => new Promise((resolve) => {
    const held = document.querySelector('script[data-held]');
    if (held?.src) return fetchScript(held.src, resolve);
    held?.replaceWith(Object.assign(document.createElement('script'), { text: held.text }));
    return resolve();
  }));

  return { load };
})();




const Series = (() => {
  const BLUR = 1e-6;

  const logs = new WeakMap();

  function logMeasure(game, move) {
    const turn = game.turns[move - 1];
    if (!turn) return Rules.log10(game.startMeasure);
    const log = logs.get(turn) ?? Rules.log10(turn.measure);
    logs.set(turn, log);
    return log;
  }

  const logStones = (game, move) => logMeasure(game, move) - game.pAfter(move) * Math.log10(game.factor);

  const exact = (game, tuning) => game.startMeasure < BigInt(tuning.exactBelow);

  const round = (x) => Math.round(x * 1000) / 1000;

  const measureAfter = (game, move) => game.turns[move - 1]?.measure ?? game.startMeasure;

  const whole = ({ game, from, to }) => to - from === game.turns.length;

  const logFall = ({ game, from }, move) => 2 + Rules.log10(measureAfter(game, from) - measureAfter(game, move)) - logMeasure(game, from);

  function height(stretch, unit, panel, move) {
    const { game, from, to } = stretch;
    if (unit.zero && move === to) return unit.bottom ?? 0;
    const log = (panel === 'measure' ? logMeasure : logStones)(game, move);
    switch (unit.name) {
      case 'count': return Math.round(10 ** log);
      case 'log': return log;
      case 'share': return 100 * 10 ** (log - logMeasure(game, 0));
      case 'log-share': return log - logMeasure(game, 0);
      case 'change': return -(10 ** (logFall(stretch, move) - (unit.exponent ?? 0)));
      case 'times': return 10 ** (log - logStones(game, from));
      default: return Math.max(0, 1 + log);
    }
  }

  const changeUnit = (stretch) => ({ name: 'change', exponent: Math.floor(round(logFall(stretch, stretch.to))) });

  function measureUnit(stretch) {
    const { game, from, to, tuning } = stretch;
    const zero = measureAfter(game, to) === 0n;
    const name = exact(game, tuning) ? 'log' : 'log-share';
    const [high, low] = [from, zero ? to - 1 : to].map((move) => round(height(stretch, { name }, 'measure', move)));
    if (stretch.log && (whole(stretch) || high - low >= 1)) {
      const step = Math.max(1, Math.ceil((high - low) / 7));
      const top = Math.ceil(high / step) * step;
      const bottom = Math.min(Math.floor((zero ? low - 0.4 * step : low) / step) * step, top - step);
      return { name, top, bottom, step, zero };
    }
    if (exact(game, tuning)) return { name: 'count' };
    return whole(stretch) ? { name: 'share' } : changeUnit(stretch);
  }

  function stonesUnit(stretch) {
    const { game, from, to, tuning } = stretch;
    if (exact(game, tuning)) return { name: 'count' };
    if (whole(stretch)) return { name: 'digits' };
    const explosions = game.turns.slice(from, to).filter((turn) => turn.exploded);
    if (!explosions.length || game.factor === 1) return changeUnit(stretch); // so n keeps in step with M
    const soars = explosions.some(({ number }) => round(logStones(game, number) - logStones(game, from)) > 3);
    return { name: soars ? 'digits' : 'times' };
  }

  function peak(game, moves) {
    const top = moves.reduce((most, move) => Math.max(most, logStones(game, move)), -Infinity);
    const close = moves.filter((move) => logStones(game, move) >= top - BLUR);
    return close.reduce((best, move) => (game.stonesAfter(move) > game.stonesAfter(best) ? move : best));
  }

  function choose(game, from, to, tuning) {
    const all = Array.from({ length: to - from + 1 }, (_, i) => from + i);
    const explosions = all.filter((move) => move > from && game.turns[move - 1].exploded);
    const step = Math.ceil(all.length / tuning.mostPoints);
    const markEvery = step > 1 ? Math.ceil(explosions.length / tuning.mostMarks) : 1;
    const marks = explosions.filter((_, i) => (explosions.length - 1 - i) % markEvery === 0);
    const highest = peak(game, [from, ...explosions]); // no other move raises n
    const kept = new Set([from, highest, to - 1, to, ...marks]);
    return { moves: all.filter((move) => move % step === 0 || kept.has(move)), marks };
  }

  function plot(stretch) {
    const { game, from, to, tuning } = stretch;
    const { moves, marks } = choose(game, from, to, tuning);
    const units = { measure: measureUnit(stretch), stones: stonesUnit(stretch) };
    const value = (panel, move) => height(stretch, units[panel], panel, move);
    const points = {};
    const add = (name, ...more) => (points[name] ??= []).push(...more);

    for (const move of marks) {
      add('measure explosions', [move, value('measure', move)]);
      add('stones explosions', [move, value('stones', move)]);
    }
    for (const move of moves) {
      const [before, after] = [value('measure', Math.max(move - 1, from)), value('measure', move)];
      const offScale = units.measure.zero && move === to;
      const coloured = to - from <= tuning.mostDrops && move > from;
      add('stones', [move, value('stones', move)]);
      add('measure', [move, offScale ? before : after]);
      if (offScale || coloured) add(offScale ? 'last drop' : `${Words.side(move)} drops`, [move, before], [move, after], [move, null]);
      if (coloured && exact(game, tuning)) {
        const drop = measureAfter(game, move - 1) - measureAfter(game, move);
        add(`${Words.side(move)} labels`, [move, before, `−${Words.number(drop)}`, after]);
      }
    }
    return { moves, units, points };
  }

  return { whole, plot };
})();



const Ticks = (() => {
  const decimal = (x) => String(Number(x.toPrecision(7))).replace('-', '−');

  const grouped = (x) => decimal(x).replace(/\B(?=(\d{3})+(?:\.|$))/g, x < 1000 ? '' : ',');

  const power = (exponent) => `10${String(exponent).replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻')}`;

  function label({ name, exponent = 0, bottom = 0, zero }, height) {
    if (zero && height === bottom) return '0';
    switch (name) {
      case 'log': return height > 5 ? power(height) : grouped(10 ** height);
      case 'share': return `${height}%`;
      case 'log-share': return `${height < -6 ? power(height + 2) : decimal(100 * 10 ** height)}%`;
      case 'change': return exponent < -3 && height ? `${decimal(height)}e${exponent}%` : `${decimal(height * 10 ** exponent)}%`;
      case 'times': return height ? `×${grouped(height)}` : '0';
      default: return grouped(height);
    }
  }

  function axis(base, unit, whole) {
    const { name, top = 0, bottom = 0, step } = unit;
    const free = { scale: true, min: whole ? 0 : null, max: null, minInterval: name === 'count' || whole ? 1 : 0, maxInterval: Infinity };
    const range = step ? { min: bottom, max: top, minInterval: step, maxInterval: step } : {
      share: { max: 100, minInterval: 25, maxInterval: 25 },
      change: { max: 0 },
      times: { min: 0 },
    }[name];
    const formatter = (/** @type {number} */ height) => label(unit, height);
    return { ...base, ...free, ...range, axisLabel: { ...base.axisLabel, formatter } };
  }

  const floor = (unit, whole) => unit.bottom ?? (whole ? 0 : undefined);

  return { axis, floor };
})();


class Tip {
  constructor(plot, chart) {
    this.plot = plot;
    this.chart = chart;
    plot.element.addEventListener('blur', () => this.close());
    plot.element.addEventListener('touchend', (event) => {
      if (!(event.target instanceof Element && event.target.closest('.tip'))) return;
      event.preventDefault(); // or the click would land on what the tooltip hid
      this.close();
    });
    plot.element.addEventListener('pointercancel', () => {
      addEventListener('touchend', () => this.close(), { once: true });
    });
    addEventListener('pointerdown', (event) => event.composedPath().includes(plot.element) || this.close());
  }

  option() {
    return {
      className: 'tip',
      transitionDuration: 0,
      hideDelay: 0,
      formatter: (/** @type {{value?: number[]}[]} */ [point]) => (point?.value ? this.plot.tell(point.value[0]) : ''),
      position: (/** @type {number[]} */ [x], /** @type {unknown} */ _, /** @type {HTMLElement} */ box) => this.place(x, box),
    };
  }

  place(x, { offsetWidth, offsetHeight }) {
    const { top, bottom, width, height } = this.plot.element.getBoundingClientRect();
    const over = top >= Math.min(offsetHeight, innerHeight - bottom);
    return [Math.max(0, Math.min(x - offsetWidth / 2, width - offsetWidth)), over ? -offsetHeight : height];
  }

  open(move) {
    const [{ left, right, top }] = this.plot.option.grid;
    const [first, last] = [Number(left) + 0.01, this.chart.getWidth() - Number(right) - 0.01];
    const x = Math.max(first, Math.min(this.chart.convertToPixel({ xAxisIndex: 0 }, move), last));
    this.chart.dispatchAction({ type: 'showTip', x, y: Number(top) + 1 });
  }

  close() {
    this.chart.dispatchAction({ type: 'updateAxisPointer', currTrigger: 'leave' });
    this.chart.dispatchAction({ type: 'hideTip' });
  }
}


class Zoom {
  static factors = { in: 0.5, out: 2, whole: Infinity };

  constructor(plot, chart, least) {
    this.plot = plot;
    this.chart = chart;
    this.least = least;
    this.buttons = Object.entries(Zoom.factors).flatMap(([name, factor]) => {
      const button = plot.legend?.querySelector(`[data-zoom="${name}"]`);
      return button instanceof HTMLElement ? [{ button, factor }] : [];
    });
    for (const { button, factor } of this.buttons) button.addEventListener('click', () => this.able(factor) && this.by(factor));

    chart.on('datazoom', () => {
      const [{ startValue, endValue }] = /** @type {{startValue: number, endValue: number}[]} */ (chart.getOption().dataZoom);
      plot.tip?.close();
      plot.fill(Math.floor(startValue), Math.ceil(endValue));
      for (const { button, factor } of this.buttons) Figures.enable(button, this.able(factor));
    });
  }

  able(factor) {
    const span = this.plot.to - this.plot.from;
    return factor < 1 ? span > this.least : span < this.plot.game().turns.length;
  }

  by(factor) {
    const { cursor, from, to } = this.plot;
    this.show(from <= cursor && cursor <= to ? cursor : (from + to) / 2, (to - from) * factor);
  }

  show(middle, moves) {
    const { length } = this.plot.game().turns;
    const span = Math.min(length, Math.max(this.least, Math.round(moves)));
    const startValue = Math.max(0, Math.min(Math.round(middle - span / 2), length - span));
    this.chart.dispatchAction({ type: 'dataZoom', startValue, endValue: startValue + span });
  }
}



class Plot {
  static of = new WeakMap();

  static MARKER_REACH = 8;
  static AXIS_REACH = 20;

  constructor(figure, game, onPick) {
    this.element = Figures.part(figure, 'plot');
    this.legend = this.element.nextElementSibling;
    this.game = game;
    this.onPick = onPick;
    this.chart = undefined;
    this.tip = undefined;
    this.zoom = undefined;
    this.option = JSON.parse(Figures.part(this.element, 'options').textContent);
    this.log = this.option.log;
    this.moves = [];
    this.markers = [];
    this.from = 0;
    this.to = 0;
    this.cursor = -1;
    Plot.of.set(figure, this);

    const scales = [...figure.querySelectorAll('[data-scale]')];
    for (const button of scales) {
      button.addEventListener('click', () => {
        for (const other of scales) other.setAttribute('aria-pressed', String(other === button));
        this.log = button.getAttribute('data-scale') === 'log';
        if (this.chart) this.fill(this.from, this.to);
      });
    }

    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      Library.load().then(() => this.start());
    }, { rootMargin: '400px' });
    addEventListener('DOMContentLoaded', () => watcher.observe(this.element));
  }

  start() {
    if (this.chart) return;
    const canvas = Figures.part(this.element, 'live');
    const chart = echarts.init(canvas, null, { renderer: 'svg' });
    this.chart = chart;
    this.tip = new Tip(this, chart);
    if (this.option.dataZoom) this.zoom = new Zoom(this, chart, this.option.dataZoom[0].minValueSpan);
    this.element.classList.add('is-live');
    this.element.tabIndex = 0;
    this.redraw();
    new ResizeObserver(() => {
      if (!canvas.clientWidth) return;
      chart.resize();
      this.fill(this.from, this.to);
    }).observe(canvas);

    const { top, height } = this.option.grid[this.option.grid.length - 1];
    let onPanels = false;
    canvas.addEventListener('pointerdown', ({ clientY }) => {
      const y = clientY - canvas.getBoundingClientRect().top;
      onPanels = y > 0 && y < Number(top) + Number(height) + Plot.AXIS_REACH;
    });
    canvas.addEventListener('click', ({ clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      if (onPanels) this.choose(this.moveAt(chart, clientX - box.left, clientY - box.top));
    });
    this.element.addEventListener('keydown', (event) => this.press(event));
  }

  redraw() {
    if (!this.chart) return;
    const game = this.game();
    const { closeup, xAxis: [{ min: from, max: last }] } = this.option;
    const to = closeup ? last : game.turns.length;
    const blank = !this.element.querySelector('.still');
    const max = Math.max(to, blank && !game.over ? 10 : 1);
    for (const axis of this.option.xAxis) {
      Object.assign(axis, { max });
      Object.assign(axis.axisLabel, { formatter: (/** @type {number} */ move) => Words.number(Math.round(move)) });
    }
    Object.assign(this.option.tooltip ?? {}, this.tip?.option());
    this.chart.setOption(this.option, { notMerge: true });
    this.tip?.close();
    this.fill(from, to);
  }

  fill(from, to) {
    const { tuning, grid: [{ left, right }], yAxis, series } = this.option;
    const stretch = { game: this.game(), from, to, log: this.log, tuning };
    const { moves, units, points } = Series.plot(stretch);
    Object.assign(this, { moves, from, to });
    this.markers = series.flatMap(({ name }, seriesIndex) => {
      const marked = /** @type {number[][] | undefined} */ (name.endsWith('explosions') ? points[name] : []);
      return marked?.map((point) => ({ seriesIndex, point })) ?? [];
    });
    const drops = /** @type {Record<string, Drop[]>} */ (points);
    const filled = Series.whole(stretch) ? to / this.option.xAxis[0].max : 1; // a game in play has room to grow into
    const width = filled * (Number(this.chart?.getWidth()) - Number(left) - Number(right));
    const both = [...drops['alpha labels'] ?? [], ...drops['beta labels'] ?? []];
    const place = Drops.placer(both, width, Ticks.floor(units.measure, Series.whole(stretch)));
    this.chart?.setOption({
      yAxis: yAxis.map((axis) => Ticks.axis(axis, units[axis.panel], Series.whole(stretch))),
      series: series.map(({ name }) => {
        const data = points[name] ?? [];
        const symbolSize = data.length > tuning.mostLargeMarks ? tuning.smallMark : tuning.largeMark;
        if (name.endsWith('labels')) return { name, data: drops[name]?.map(place) ?? [] };
        if (name.endsWith('explosions')) return { name, data, symbolSize };
        return { name, data, showSymbol: name === 'stones' && data.length <= tuning.mostDots };
      }),
    });
    this.nameUnits(units);
    this.mark(this.cursor);
  }

  nameUnits(units) {
    const { element } = this;
    element.classList.toggle('is-scaled', units.measure.name.endsWith('share') && units.stones.name === 'digits');
    element.querySelectorAll('.title').forEach((title, i) => {
      const { name } = units[this.option.yAxis[i].panel];
      for (const span of title.querySelectorAll('[data-unit]')) span.toggleAttribute('hidden', span.getAttribute('data-unit') !== name);
    });
    for (const span of element.querySelectorAll('[data-from]')) span.textContent = Words.number(this.from);
    this.legend?.querySelector('[data-part="off-scale"]')?.toggleAttribute('hidden', !units.measure.zero);
  }

  tell(move) {
    const game = this.game();
    const turn = game.turns[move - 1];
    const panels = this.option.yAxis.map((axis) => axis.panel);
    const told = panels.includes('measure') ? Words.tell(turn, game.startMeasure, game.factor) : Words.plot.tell(turn, game.factor);
    return panels.includes('stones') ? `${told} ${Words.plot.stones(game.stonesAfter(move))}` : told;
  }

  mark(move) {
    this.cursor = move;
    const cursor = Figures.part(this.element, 'cursor');
    cursor.hidden = !this.chart || move < this.from || move > this.to;
    cursor.style.left = `${this.chart?.convertToPixel({ xAxisIndex: 0 }, move)}px`;
  }

  follow(move) {
    this.tip?.close();
    if (move < this.from || move > this.to) this.zoom?.show(move, this.to - this.from);
    this.mark(move);
  }

  moveAt(chart, x, y) {
    const [marker] = this.markers.map(({ seriesIndex, point }) => {
      const [across, down] = chart.convertToPixel({ seriesIndex }, point);
      return { move: point[0], away: Math.hypot(across - x, down - y) };
    }).sort((a, b) => a.away - b.away);
    if (marker?.away <= Plot.MARKER_REACH) return marker.move;
    const at = Number(chart.convertFromPixel({ xAxisIndex: 0 }, x));
    return this.moves.reduce((best, move) => (Math.abs(move - at) < Math.abs(best - at) ? move : best));
  }

  choose(move) {
    if (this.onPick) return this.onPick(move);
    this.mark(move);
    this.tip?.open(move);
    Figures.part(this.element, 'spoken').innerHTML = this.tell(move);
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { moves, cursor, from, to } = this;
    const factor = { '+': Zoom.factors.in, '=': Zoom.factors.in, '-': Zoom.factors.out }[event.key];
    const move = {
      ArrowRight: moves.find((other) => other > cursor) ?? to,
      ArrowLeft: moves.findLast((other) => other < cursor) ?? from,
      Home: from,
      End: to,
    }[event.key];
    if (factor) {
      this.zoom?.by(factor);
    } else if (move !== undefined) {
      this.choose(move);
      this.tip?.open(move); // in a replay too, for the count of stones
    } else {
      return;
    }
    event.preventDefault();
  }
}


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



class Setup {
  constructor(figure, onStart) {
    this.figure = figure;
    this.onStart = onStart;
    this.field = Figures.part(figure, 'piles');
    this.first = Figures.part(figure, 'first'); // a game without an opponent has none

    Figures.part(figure, 'setup').addEventListener('submit', (event) => {
      event.preventDefault();
      this.start();
    });
    for (const offer of figure.querySelectorAll('[data-piles]')) {
      offer.addEventListener('click', () => {
        this.field.value = offer.getAttribute('data-piles') ?? '';
        this.start();
      });
    }
    if (this.first) Figures.onPress(figure, 'link', () => this.read((start) => this.copy(start)));
  }

  fill({ piles, seat }) {
    this.field.value = Piles.write(piles);
    if (this.first) this.first.value = seat === 'second' ? 'opponent' : 'you';
  }

  read(use) {
    const message = Figures.part(this.figure, 'setup-message');
    const seats = { you: 'first', opponent: 'second' };
    Figures.attempt(this.field, message, () => use({ piles: Piles.parse(this.field.value), seat: seats[this.first?.value] ?? 'both' }));
    if (message.textContent) this.field.closest('details')?.setAttribute('open', '');
    return message.textContent;
  }

  start() {
    const complaint = this.read((start) => {
      this.onStart(start);
      if (this.isAddressed()) history.replaceState({ ...history.state, started: true }, '', `#${this.fragment(start)}`);
    });
    const news = complaint ? this.field : Figures.part(this.figure, 'board').parentElement;
    news?.scrollIntoView({ block: 'nearest' });
  }

  static meant(on) {
    const part = (on && document.getElementById(on)) || document.body;
    return part.classList.contains('kind-play') ? part : [...part.querySelectorAll('figure.kind-play')].pop();
  }

  isAddressed() {
    const address = new URLSearchParams(location.hash.slice(1));
    return address.has('piles') && Setup.meant(address.get('on')) === this.figure;
  }

  fragment({ piles, seat }) {
    const on = Setup.meant(null) === this.figure ? '' : `&on=${encodeURIComponent(this.figure.id)}`;
    return `piles=${Piles.write(piles).replaceAll(', ', '+')}&first=${seat === 'second' ? 'opponent' : 'you'}${on}`;
  }

  copy(start) {
    const published = document.querySelector('link[rel="canonical"]')?.getAttribute('href');
    const page = location.protocol === 'file:' ? published : location.href.split('#')[0];
    const text = page ? `${page}#${this.fragment(start)}` : Words.setup.inWords(Piles.write(start.piles), start.seat === 'first');
    const say = (words) => () => (Figures.part(this.figure, 'copied').textContent = words);
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(say(page ? Words.setup.copied : Words.setup.copiedPiles), say(text));
  }

  followLinks(onRefusal) {
    const follow = () => {
      if (!this.isAddressed()) return;
      const address = new URLSearchParams(location.hash.slice(1));
      this.field.value = address.get('piles') ?? '';
      this.first.value = address.get('first') === 'opponent' ? 'opponent' : 'you';
      const complaint = this.read(this.onStart);
      if (complaint) onRefusal(complaint);
      else history.replaceState({ ...history.state, started: true }, '');
      this.figure.scrollIntoView();
    };
    const arrive = () => history.state?.started || follow();
    addEventListener('hashchange', arrive);
    addEventListener('click', (event) => {
      if (/** @type {Element} */ (event.target).closest('a')?.href !== location.href || !this.isAddressed()) return;
      event.preventDefault();
      follow();
    });
    arrive();
  }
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


Figures.each('play', (figure) => {
  const PAUSE_MS = 500; // between watching one move and the opponent's next
  const part = (name) => Figures.part(figure, name);

  const { start, factor } = Figures.game(figure);
  const kept = new Keep(figure, part('game').textContent);
  const saved = kept.load();
  let match = saved ? Match.restore(saved, factor) : new Match(start, factor, 'first');
  let timer = 0;
  let rushing = false;
  let hintsGiven = 0;
  let review;

  const plot = new Plot(figure, () => match.game);
  const setup = new Setup(figure, begin);
  const table = new Table(figure, match.game, (move) => {
    match.decide();
    match.game.play(move);
    carryOn(true);
  });

  function status() {
    const { turns, over } = match.game;
    const turn = turns.at(-1);
    if (rushing) return Words.play.rushing(turns.length);
    if (over && review) return Words.play.ending(review, turns.length, match.seat === 'first');
    const last = turn ? Words.play.did(turn, match.isReaders(turn.number), factor) : '';
    if (!match.readerToMove) return last || Words.play.opponentStarts;
    return `${last} ${turn ? Words.play.yourMove : Words.play.invitation(table.view.layout.form === 'stones')}`;
  }

  function draw(moved = false) {
    const { game, readerToMove, decisions } = match;
    const free = readerToMove && !rushing;
    table.show(game, free, moved);
    review = game.over ? match.review() : undefined;
    hintsGiven = 0;
    table.say(status());
    part('status').setAttribute('aria-live', rushing ? 'off' : 'polite');
    part('hint').textContent = review ? Words.play.offer(review, match.seat === 'first') : Words.hint.button(0);
    part('hint').classList.toggle('chief', Boolean(review));
    Figures.enable(part('hint'), free || game.over);
    Figures.enable(part('undo'), decisions.length > 0);
    Figures.enable(part('rush'), !game.over);
    part('rush').textContent = rushing ? Words.play.stop : Words.play.rush;
    part('tally').innerHTML = Words.measureIs(game.measure);
    plot.redraw();
    if (rushing) return; // what follows changes height, which would move Stop from under the pointer
    showColumns(false, false);
    kept.save(match.save());
    advise();
  }

  function advise() {
    const wins = match.readerToMove ? Rules.winningMoves(table.view.piles, factor) : [];
    if (match.readerToMove || match.game.over) part('plan').textContent = match.game.over ? '' : Words.play.plan(wins.length > 0);
    if (!part('wins').checked || !match.readerToMove) return;
    table.markWins(wins);
    table.say(`${status()} ${Words.play.marked(wins.length)}`);
  }

  function showColumns(wanted, advise) {
    const columns = part('columns');
    columns.hidden = !wanted && !columns.hasAttribute('data-always');
    if (!columns.hidden) columns.innerHTML = Columns.draw(table.view, { advise });
  }

  function think(step) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rushing = false;
      part('rush').textContent = Words.play.rush;
      table.show(match.game, match.readerToMove);
      table.say(Words.play.tooLarge(factor));
    }
  }

  function carryOn(moved = false) {
    clearTimeout(timer);
    rushing = false;
    think(() => draw(moved));
    if (match.game.over || match.readerToMove) return;
    timer = window.setTimeout(think, PAUSE_MS + Motion.duration(match.game.turns.at(-1)), () => {
      match.game.play(match.game.perfect());
      draw(true);
    });
  }

  function rush() {
    const stop = performance.now() + 40;
    while (!match.game.over && performance.now() < stop) match.game.play(match.hastyMove());
    rushing = !match.game.over;
    draw();
    if (rushing) timer = window.setTimeout(think, 0, rush);
  }

  function hint() {
    const hints = Coach.hints(table.view.piles, factor);
    const { words, pile, move, columns = false } = hints[Math.min(hintsGiven++, hints.length - 1)];
    table.say(words);
    showColumns(columns, Boolean(move));
    if (pile !== undefined) table.markPile(pile);
    if (move) table.hand.aim(move, true);
    part('hint').textContent = Words.hint.button(hintsGiven < hints.length ? hintsGiven : 0);
  }

  function acceptOffer(review) {
    if (review.outcome === 'slipped') {
      match.rewind(review.move - 1);
      carryOn();
      return;
    }
    const other = match.seat === 'first' ? 'second' : 'first';
    setup.fill({ piles: match.game.start, seat: review.outcome === 'hopeless' ? other : match.seat });
    setup.start();
  }

  function begin({ piles, seat }) {
    match = new Match(piles, factor, seat);
    carryOn();
  }

  Figures.onPress(figure, 'hint', () => (review ? acceptOffer(review) : think(hint)));
  Figures.onPress(figure, 'again', () => setup.start());
  Figures.onPress(figure, 'undo', () => {
    match.rewind();
    carryOn();
  });
  Figures.onPress(figure, 'rush', () => {
    if (rushing) return carryOn();
    clearTimeout(timer);
    return think(() => {
      if (!match.readerToMove) match.game.play(match.game.perfect());
      if (!match.game.over) match.decide();
      rush();
    });
  });
  part('wins').addEventListener('change', () => match.readerToMove && !rushing && carryOn());
  addEventListener('pagehide', () => rushing && kept.save(match.save()));

  setup.fill({ piles: match.game.start, seat: match.seat });
  carryOn();
  setup.followLinks((complaint) => {
    table.say('');
    part('status').append(Object.assign(document.createElement('b'), { textContent: Words.setup.badLink(complaint) }));
  });
});


for (const figure of document.querySelectorAll('figure:is(.kind-quiz, .kind-exercise, .kind-digits)')) {
  const replies = [...figure.querySelectorAll('details')];
  const kept = new Keep(figure, replies.map((reply) => reply.firstElementChild?.textContent).join());
  kept.load()?.forEach((open, i) => (replies[i].open = open));
  new MutationObserver(() => kept.save(replies.map((reply) => reply.open))).observe(figure, { subtree: true, attributeFilter: ['open'] });
}

