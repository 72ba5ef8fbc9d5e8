// Lets the reader set off an explosion, and see what it does to the pairs.
import * as Board from '../draw/board.js';
import * as Pairing from '../draw/pairing.js';
import * as Shift from '../draw/shift.js';
import * as Figures from '../page/figures.js';
import * as Motion from '../pairs/motion.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
/** @import { Blast } from '../draw/shift.js' */

Figures.each('shift', (figure) => {
  const words = Words.shift;

  const game = Figures.game(figure);
  const picture = Figures.part(figure, 'picture');
  const sentence = Figures.part(figure, 'sentence');
  const [growButton, takeButton] = ['grow', 'take'].map((name) => Figures.part(figure, name));
  /** @type {Blast} */
  const blast = JSON.parse(picture.dataset.blast ?? '');
  const room = Shift.room(game.start, blast);
  const mostStones = blast.look === 'digits' ? 255n : 31n;
  /** @type {('grow' | 'take')[]} These are what the reader has done. The first growth is the explosion. */
  let steps = [];
  let asked = false; // The reader has had the chance to set it off, and has taken it or gone past.

  /** @type {(piles: bigint[]) => number} the smallest pile that can spare a stone, or -1 */
  const sparing = (piles) => piles.reduce((best, size, i) => (size > 1n && (best < 0 || size < piles[best]) ? i : best), -1);

  /** @type {(count: number) => bigint[]} */
  const after = (count) => steps.slice(0, count).reduce(
    (piles, step) => (step === 'grow' ? Shift.grown(piles, blast) : piles.map((size, i) => (i === sparing(piles) ? size - 1n : size))),
    Shift.emptied(game.start, blast),
  );

  function draw() {
    const begun = steps.length > 0;
    const [was, piles] = [after(steps.length - 1), after(steps.length)];
    const next = Shift.grown(piles, blast);
    const hasRoom = Board.largest(next) <= mostStones;
    const reached = steps.map((_, i) => after(i + 1));
    picture.innerHTML = begun ? Shift.board(piles, [...room, ...reached], blast, was) : Shift.opening(game, blast);
    const told = steps.at(-1) === 'take' ? `${words.took} ${Pairing.verdict(piles)}` : Shift.outcome(was, blast);
    const canTake = begun && hasRoom && sparing(piles) >= 0;
    // While everything is paired, the next thing to see is a bundle that is not.
    const dares = canTake && Rules.nimSum(piles) === 0n;
    // The last doubling that there is room for is saved for that.
    const isSaved = dares && Board.largest(Shift.grown(next, blast)) > mostStones;
    Figures.say(figure, 'sentence', begun && `${told} ${dares ? words.dare : ''}`);
    Figures.say(figure, 'grow', begun && words.again(blast.factor));
    Figures.enable(growButton, !begun || (hasRoom && !isSaved));
    Figures.enable(takeButton, canTake);
    growButton.classList.toggle('chief', !dares);
    takeButton.classList.toggle('chief', dares);
    Figures.enable(Figures.part(figure, 'again'), begun);
  }

  function grow() {
    asked = true;
    steps = [...steps, 'grow'];
    const duration = Motion.multiply(picture, draw, { factor: blast.factor, places: Shift.slide(blast) });
    // The words wait for the picture, or they would give its end away.
    for (const late of [sentence, ...picture.querySelectorAll('.sizes-row mark')]) {
      const hidden = late === sentence ? { opacity: 0 } : { backgroundColor: 'transparent' };
      if (duration) late.animate([hidden, { ...hidden, offset: 0.8 }], { duration });
    }
  }

  Figures.onPress(figure, 'grow', grow);
  picture.addEventListener('click', ({ target }) => /** @type {Element} */ (target).closest('.target') && grow());
  Figures.onPress(figure, 'take', () => {
    steps = [...steps, 'take'];
    Motion.regroup(picture, draw, { side: 'alpha' });
  });
  Figures.onPress(figure, 'again', () => {
    steps = [];
    draw();
  });
  // Whoever scrolls on without pressing must still see it happen.
  Figures.whenPassed(picture, () => asked || grow());
  return {
    state: () => ({ steps, asked }),
    draw(saved) {
      ({ steps, asked } = saved);
      draw();
    },
  };
});
