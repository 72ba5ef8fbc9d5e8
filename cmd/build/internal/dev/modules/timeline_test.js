/* global same */
import * as Halves from 'static/js/draw/halves.js';
import * as Skyline from 'static/js/draw/skyline.js';
import * as Rules from 'static/js/rules.js';
import { Timeline } from 'static/js/timeline.js';

/** Plays a game, and returns it with the piles after every move. */
function played(start, factor) {
  const game = new Rules.Game(start, factor);
  const positions = [start];
  while (!game.over) {
    const { pile, take } = game.largest();
    game.play({ pile, take: game.turns.length % 3 ? take : (take + 1n) / 2n });
    positions.push(game.piles());
  }
  return { game, positions };
}

const upTo = (n) => Array.from({ length: n }, (_, i) => BigInt(i + 1));

/** The area under a path of V and h steps, in piles of full height. */
const area = (path) => [...path.matchAll(/V(\d+)h([\d.]+)/g)].reduce((sum, [, top, width]) => sum + (1 - top / 1000) * width, 0);

export function theAreaOfTheSkylineIsTheMeasure() {
  for (const factor of [1, 2, 3]) {
    const { game } = played(upTo(101), factor);
    const timeline = new Timeline(game);
    for (let move = 0; move <= game.turns.length; move += 7) {
      const [heights, measure] = [timeline.whole.after(move), game.turns[move - 1]?.measure ?? game.startMeasure];
      const share = Number((measure * 10000n) / game.startMeasure) / 10000;
      for (const columns of [504, 20]) same([move, Math.abs(area(Skyline.outline(heights, columns)) / 51 - share) < 0.002], [move, true]);
    }
  }
}

export function aTimelineKnowsEveryPositionInAnyOrder() {
  const { game, positions } = played([3n, 0n, 5n, 6n, 2n, 2n], 2);
  const timeline = new Timeline(game);
  for (const [move, piles] of [...positions.entries()].reverse()) {
    same([move, timeline.whole.after(move).map(Boolean)], [move, piles.map(Boolean)]);
  }
}

export function noPileOfCutStonesEverGrows() {
  const { positions } = played([2n, 3n, 5n], 2);
  const discs = positions.map((piles) => Halves.draw({ piles, factor: 2 }, 40n, 3).split('class="pile').slice(1).map((pile) => pile.split('<svg').length - 1));
  same([discs[0], discs.at(-1)], [[2, 3, 5], [0, 0, 0]]);
  discs.slice(1).forEach((now, move) => same(now.filter((count, pile) => count > discs[move][pile]), []));
}

export function aCloseUpKeepsEveryPileThatIsLeftInProportion() {
  const { game, positions } = played(upTo(101), 2);
  const timeline = new Timeline(game);
  same(timeline.closeups.length > 1, true);
  for (const [move, piles] of positions.slice(0, -1).entries()) {
    const heights = (timeline.closeupAt(move) ?? timeline.whole).after(move).filter(Boolean);
    const sizes = piles.filter(Boolean).map(Number);
    same([move, heights.length], [move, sizes.length]);
    same([move, heights.every((height, i) => Math.abs((height / heights[0]) * (sizes[0] / sizes[i]) - 1) < 1e-6)], [move, true]);
  }
}
