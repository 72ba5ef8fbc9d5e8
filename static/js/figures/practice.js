// Fresh positions of rising size to solve on the board, with a count of those solved. No slip takes any of it away.
import * as Figures from '../page/figures.js';
import * as Rules from '../rules.js';
import { Drill } from '../table/drill.js';
import * as Words from '../words.js';

Figures.each('practice', (figure) => {
  // The number of piles, and the most stones in each, by the number solved at the first try.
  const LEVELS = [[2, 6], [3, 5], [3, 7], [3, 7], [3, 11], [3, 15], [4, 11], [4, 15], [3, 27], [5, 15], [4, 27]];
  const LOST_SHARE = 0.25;

  const game = Figures.game(figure);
  let solved = 0;
  let atOnce = 0;
  let clean = true; // this position has had no answer yet

  /** @returns {bigint[]} */
  function deal() {
    const [count, most] = LEVELS[Math.min(atOnce, LEVELS.length - 1)];
    const lost = Math.random() < LOST_SHARE;
    // With three piles the nim-sum decides for every factor.
    const length = Rules.nimSumDecides([1n, 1n, 1n, 1n], game.factor) ? count : Math.min(count, 3);
    for (;;) {
      const piles = Array.from({ length }, () => BigInt(1 + Math.floor(Math.random() * most)));
      if ((Rules.nimSum(piles) === 0n) === lost && String(piles) !== String(drill.game.start)) return piles;
    }
  }

  function show() {
    Figures.part(figure, 'score').innerHTML = Words.drill.score(solved, atOnce);
    drill.next.classList.toggle('chief', drill.state !== 'open');
  }

  const drill = new Drill(figure, game, (right) => {
    solved += Number(right);
    atOnce += Number(right && clean);
    clean = false;
    show();
  });
  Figures.onPress(figure, 'next', () => {
    clean = drill.state === 'solved';
    drill.ask(clean ? deal() : undefined);
    show();
  });
  drill.ask();
  show();
  return {
    state: () => ({ drill: drill.save(), solved, atOnce, clean }),
    draw(saved) {
      ({ solved, atOnce, clean } = saved);
      drill.restore(saved.drill);
      show();
    },
  };
});
