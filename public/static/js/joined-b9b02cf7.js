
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


const Bars = (() => {
  const MOST_BARS = 16;

  function draw({ piles, factor, turn }, top, finest = false) {
    const p = piles.filter((size) => size > 0n).length;
    const f = BigInt(factor);
    const stone = f ** BigInt(p);
    const measure = stone * piles.reduce((sum, size) => sum + size, 0n);
    const cell = finest ? f : stone;
    let each = Words.bars.empty;
    if (p > 0) each = finest ? Words.bars.cells(measure / f, factor) : Words.bars.stone(factor, p, stone);
    const total = `<p class="total"><span>${each}</span><b>${Words.measureIs(measure)}</b></p>`;
    if (piles.length > MOST_BARS) {
      const skyline = Board.skyline(piles, top, turn, stone);
      return `<div class="bars many"><p class="scale">${Words.bars.many}</p>${skyline}${total}</div>`;
    }

    const cellWidth = Board.percent(cell, top);
    function cells(weight) {
      if (cellWidth < 1.5) return '<i class="fine"></i>';
      const label = cellWidth >= 6 * String(cell).length ? cell : '';
      const cut = (i) => (turn?.exploded && i % factor ? ' class="cut"' : '');
      return Array.from({ length: Number(weight / cell) }, (_, i) => `<i${cut(i)}>${label}</i>`).join('');
    }

    const span = (kind, weight, inside) => `<span class="${kind}" style="width:${Board.percent(weight, top)}%">${inside}</span>`;
    const rows = piles.map((size, i) => {
      const weight = size * stone;
      const bar = size > 0n ? span('bar', weight, cells(weight)) : '';
      const lost = turn?.pile === i ? span('taken', turn.take * f ** BigInt(turn.p), '') : '';
      return `<small>${Words.pile(i)}</small><div class="track">${bar}${lost}</div>` +
        `<span class="weight">${Words.number(weight)}</span>`;
    });
    const side = turn ? ` by-${Words.side(turn.number)}` : '';
    const label = Words.bars.label(piles.map((size) => size * stone));
    const digits = Words.plain(Words.number(top)).length;
    return `<div class="bars${side}${piles.length > 6 ? ' thin' : ''}">` +
      `<div class="rows" style="--digits:${digits}" role="img" aria-label="${label}">${rows.join('')}</div>${total}</div>`;
  }

  return { draw };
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


Figures.each('replay', (figure) => {
  const slider = Figures.part(figure, 'move');
  const sentence = Figures.part(figure, 'sentence');
  const length = Number(slider.max);
  const record = Figures.once(() => Figures.game(figure));
  const table = Figures.once(() => new Game(record().start, record().factor));
  const plot = Figures.part(figure, 'plot') && new Plot(figure, record, (move) => holdingPlot(() => pick(move)));
  const kept = new Keep(figure, `${slider.defaultValue} of ${length}`);
  let timer = 0;

  function redraw(name, picture) {
    const view = Figures.part(figure, name);
    if (view) view.innerHTML = picture();
  }

  function holdingPlot(change) {
    const { top } = plot.element.getBoundingClientRect();
    change();
    const shift = plot.element.getBoundingClientRect().top - top;
    if (shift) scrollBy(0, shift); // even by 0, it would stop a phone's glide
  }

  function show(move) {
    const box = plot?.element.getBoundingClientRect();
    const watchingPlot = box && figure.getBoundingClientRect().top < 0 && box.top < innerHeight / 2 && box.bottom > 0;
    if (watchingPlot) holdingPlot(() => draw(move));
    else draw(move);
  }

  function draw(target) {
    const move = Math.max(0, Math.min(target, length));
    const game = table();
    while (game.turns.length > move) game.undo();
    while (game.turns.length < move) game.play(record().turns[game.turns.length]);

    const { factor, start } = game;
    const scene = { piles: game.piles(), factor, turn: game.turns[move - 1] };
    const startStone = BigInt(factor) ** BigInt(record().pAfter(0));
    const slid = factor === 2 && scene.turn?.exploded && !game.over;
    figure.classList.add('is-moving');
    redraw('board', () => Board.draw(scene));
    redraw('bars', () => Bars.draw(scene, Board.largest(start) * startStone));
    redraw('columns', () => Columns.draw(scene, { slid, width: Rules.bitLength(Board.largest(start)) + 1 }));
    sentence.innerHTML = Words.tell(scene.turn, game.startMeasure, factor);
    if (move === length && !game.over) sentence.append(` ${Words.replay.unfinished}`);
    kept.save(move);
    slider.value = String(move);
    Figures.part(figure, 'count').textContent = Words.number(move);
    Figures.enable(Figures.part(figure, 'back'), move > 0);
    Figures.enable(Figures.part(figure, 'next'), move < length);
    plot?.follow(move);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    const delay = Math.max(100, Math.min(1600, 40000 / length));
    const stride = Math.ceil(length / 300);
    timer = playing ? window.setInterval(() => {
      show(slider.valueAsNumber + stride);
      if (slider.valueAsNumber === length) setPlaying(false);
    }, delay) : 0;
    Figures.part(figure, 'play').textContent = playing ? Words.replay.pause : Words.replay.play;
    sentence.setAttribute('aria-live', playing && delay < 1600 ? 'off' : 'polite');
  }

  function pick(move) {
    setPlaying(false);
    show(move);
  }

  slider.addEventListener('input', () => pick(slider.valueAsNumber));
  Figures.onPress(figure, 'back', () => pick(slider.valueAsNumber - 1));
  Figures.onPress(figure, 'next', () => pick(slider.valueAsNumber + 1));
  Figures.onPress(figure, 'play', () => {
    if (!timer) show(slider.valueAsNumber === length ? 0 : slider.valueAsNumber + 1);
    setPlaying(!timer && slider.valueAsNumber < length);
  });
  const saved = kept.load();
  if (saved === undefined) {
    plot?.mark(slider.valueAsNumber);
  } else {
    show(saved);
    figure.classList.remove('is-moving');
  }
});


(() => {
  function trace({ start, factor, turns }) {
    const game = new Game(start, factor);
    const shifts = Number.isInteger(Math.log2(factor));
    let sum = Rules.nimSum(start);
    const position = () => `${game.p},${game.stones(game.measure)},${sum},${game.measure}\n`;
    const rows = ['move,player,pile,take,exploded,p,n,nim_sum,measure\n', `0,,,,,${position()}`];
    for (const { number, pile, take, exploded } of turns) {
      const size = game.size(pile);
      game.play({ pile, take });
      sum ^= size ^ (size - take);
      if (exploded) sum = shifts ? sum * BigInt(factor) : Rules.nimSum(game.piles());
      rows.push(`${number},${number % 2 ? 'Alpha' : 'Beta'},${pile + 1},${take},${exploded},${position()}`);
    }
    return rows;
  }

  function withRealColours(svg) {
    const probe = document.body.appendChild(document.createElement('span'));
    probe.style.colorScheme = 'light'; // for an author's sheet that uses light-dark()
    document.documentElement.toggleAttribute('data-light', true);
    const coloured = svg.replace(/var\(--[\w-]+\)/g, (variable) => {
      probe.style.color = variable;
      return getComputedStyle(probe).color;
    });
    document.documentElement.removeAttribute('data-light');
    probe.remove();
    return coloured;
  }

  function picture(plot, title) {
    const [width, margin, heading, footing] = [800, 16, 48, 34];
    plot.start();
    const height = parseInt(plot.element.style.getPropertyValue('--height'));
    const option = /** @type {PlotOption} */ (/** @type {unknown} */ (plot.chart?.getOption()));
    const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({ ...option, dataZoom: [], xAxis: option.xAxis.map((axis) => ({ ...axis, min: plot.from, max: plot.to })) });
    const drawn = chart.renderToSVGString();
    chart.dispose();

    const escaped = (words) => new XMLSerializer().serializeToString(new Text(words));
    const text = (words, y, style) => `<text y="${y}" ${style}>${escaped(words)}</text>`;
    const titles = [...plot.element.querySelectorAll('p')].filter((p) => p.matches('.title'));
    const keys = [...plot.element.nextElementSibling?.querySelectorAll('span') ?? []].filter((key) => !key.matches('.handling, [hidden]'));
    const legend = keys.map((key) => {
      const words = escaped(key.innerText.trim());
      if (key.querySelector('.diamond')) return `<tspan fill="var(--explosion)">◆</tspan> ${words}`;
      return key.matches('.alpha, .beta') ? `<tspan fill="var(--${key.className})">${words}</tspan>` : words;
    });
    const [across, down] = [width + 2 * margin, heading + height + footing];
    return withRealColours([
      `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}"`,
      ` font-family="'Source Sans 3', sans-serif" fill="var(--ink)">`,
      `<title>${escaped(title)}</title><desc>${escaped(plot.element.getAttribute('aria-label') ?? '')}</desc>`,
      `<rect width="100%" height="100%" fill="var(--paper)"/><g transform="translate(${margin} ${heading})">`,
      text(title, -16, 'font-size="20" font-weight="600"'),
      drawn,
      ...titles.map((p) => text(p.innerText, p.offsetTop + 16, 'font-size="15"')),
      `<text x="${width / 2}" y="${height + 16}" text-anchor="middle" font-size="14" fill="var(--muted)">${legend.join(' · ')}</text>`,
      '</g></svg>\n',
    ].join(''));
  }

  function save(name, type, parts) {
    const href = URL.createObjectURL(new Blob(parts, { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  for (const button of document.querySelectorAll('button[data-save]')) {
    const { save: kind, name, title = '' } = /** @type {HTMLElement} */ (button).dataset;
    button.addEventListener('click', () => {
      const figure = [...button.closest('article')?.querySelectorAll('figure.kind-replay') ?? []].at(-1);
      const plot = figure && Plot.of.get(figure);
      if (!plot) return;
      if (kind === 'csv') save(`${name}.csv`, 'text/csv', trace(Figures.game(figure)));
      else Library.load().then(() => save(`${name}.svg`, 'image/svg+xml', [picture(plot, title)]));
    });
  }
})();

