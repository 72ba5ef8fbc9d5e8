/* global same */
import * as Haste from 'static/js/haste.js';
import { Match } from 'static/js/match.js';

/** The reader moves, and any opponent answers. */
function turn(match, pile, take) {
  match.decide();
  match.game.play({ pile, take });
  if (!match.game.over && !match.readerToMove) match.game.play(match.game.perfect());
}

export function eachUndoTakesBackOneDecisionWithItsAnswer() {
  const match = new Match([30n, 50n, 44n], 2, 'first');
  const seen = [];
  for (const pile of [2, 1, 0]) {
    seen.push(match.game.piles());
    turn(match, pile, 1n);
  }
  while (seen.length) {
    match.rewind();
    same([match.game.piles(), match.decisions.length, match.readerToMove], [seen.pop(), seen.length, true]);
  }
}

export function undoKeepsTheOpponentsOpening() {
  const match = new Match([3n, 4n], 2, 'second');
  same(match.readerToMove, false);
  match.game.play(match.game.perfect());
  turn(match, 0, 3n);
  match.rewind();
  same(match.game.piles(), [3n, 3n]);
}

export function aReaderOnBothSidesHasEveryMove() {
  const match = new Match([1n, 2n], 2, 'both');
  turn(match, 0, 1n);
  same([match.game.piles(), match.readerToMove], [[0n, 4n], true]);
  turn(match, 1, 4n);
  same(match.readerToMove, false);
}

export function theReviewFindsTheFirstSlip() {
  const played = (piles, ...moves) => {
    const match = new Match(piles, 2, 'first');
    for (const move of moves) turn(match, ...move);
    for (const next = Haste.moves(match.game); !match.game.over;) match.game.play(next());
    return match.review();
  };
  same(played([3n, 4n]), { outcome: 'won' });
  same(played([4n, 4n], [0, 1n]), { outcome: 'hopeless' });
  same(played([3n, 4n], [0, 1n]), { outcome: 'slipped', move: 1 });
  same(played([3n, 4n], [1, 1n], [1, 2n]), { outcome: 'slipped', move: 3 });
}

export function aSavedMatchComesBackWholeThroughJSON() {
  const match = new Match([1n, 2n ** 80n, 2n ** 80n], 2, 'both');
  turn(match, 0, 1n);
  turn(match, 1, 2n ** 70n + 1n);
  same(Match.restore(JSON.parse(JSON.stringify(match.save())), 2), match);
}

export function inAHurryAGameEndsWithinTwoMovesAPile() {
  const upTo = (n) => Array.from({ length: n }, (_, i) => BigInt(i + 1));
  for (const [piles, factor] of [[upTo(100), 2], [upTo(99), 4], [upTo(30), 1], [[2n ** 64n, 2n ** 64n, 1n], 2], [upTo(4), 3]]) {
    // One stone is taken from each of the first few piles, so that the hurry may start from stones that have been cut.
    for (const opening of [0, 1, 2]) {
      const { game } = new Match(piles, factor, 'first');
      for (let pile = 0; pile < opening; pile++) game.play({ pile, take: 1n });
      const next = Haste.moves(game);
      while (!game.over) {
        const move = next();
        same(move, game.winning() ?? game.largest());
        game.play(move);
      }
      same(game.turns.length <= opening + 2 * piles.length, true);
    }
  }
}
