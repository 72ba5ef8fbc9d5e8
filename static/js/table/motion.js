// Shows a move happening. The board is already in its new state, so the reader never has to wait.
/** @import { Game, Turn } from '../rules.js' */

const LEAVE_MS = 250;
const SPLIT_MS = 650;
const SPLIT = 'split';
const PAUSE_MS = 500; // The opponent waits this long after the reader has seen a move.
export const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @typedef {{box: DOMRect, className: string}[][]} Before each pile's stones, from the bottom up, or its tower */

/** @type {(board: Element) => Before} */
const measure = (board) => [...board.querySelectorAll('.stand')].map((stand) =>
  [...stand.querySelectorAll('.pebble, .pillar')].map((part) => ({ box: part.getBoundingClientRect(), className: part.classList[0] })));

/**
 * Adds something that lasts only as long as its animation.
 * @type {(board: Element, className: string, box: DOMRect, frames: Keyframe[], timing: KeyframeAnimationOptions) => void}
 */
export function flash(board, className, box, frames, timing) {
  const origin = board.getBoundingClientRect();
  const ghost = board.appendChild(document.createElement('i'));
  ghost.className = `ghost ${className}`;
  ghost.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;width:${box.width}px;height:${box.height}px`;
  ghost.animate(frames, { fill: 'both', ...timing }).onfinish = () => ghost.remove();
}

/** @type {(board: Element, was: Before[number], left: bigint, turn: Turn, side: string) => void} */
function leave(board, was, left, turn, side) {
  const frames = [{ opacity: 1 }, { opacity: 0, transform: 'translateY(-2.2rem)' }];
  const tower = was[0]?.className === 'pillar';
  for (const { box, className } of tower ? was : was.slice(Number(left))) {
    const share = tower ? Number((1000n * turn.take) / (left + turn.take)) / 1000 : 1;
    flash(board, `${className} by-${side}`, new DOMRect(box.x, box.y, box.width, box.height * share), frames, { duration: LEAVE_MS, easing: 'ease-in' });
  }
}

/** @type {(board: Element, pile: number, piles: number) => void} */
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

/**
 * Each stone starts as the one that it was cut from, parts from its twin, and then goes to its place.
 * @type {(stand: Element, was: Before[number], factor: number) => void}
 */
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
      part.animate([{ transform: `scaleY(${1 / factor})` }, { transform: 'none' }], { ...timing, id: SPLIT, easing: 'ease-in-out' });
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
    ], { ...timing, id: SPLIT });
  });
}

/** @type {(board: Element) => boolean} whether the stones are still on their way to their places */
export const splitting = (board) => board.getAnimations({ subtree: true }).some(({ id }) => id === SPLIT);

/** @type {(board: Element) => void} */
export function finish(board) {
  for (const animation of board.getAnimations({ subtree: true })) animation.finish();
}

/**
 * Redraws a board for the move that has just been made in a game.
 * @type {(board: Element, game: Game, side: string, redraw: () => void) => void}
 */
export function move(board, game, side, redraw) {
  const turn = game.turns.at(-1);
  finish(board);
  const before = measure(board);
  redraw();
  if (!turn || calm.matches) return;
  leave(board, before[turn.pile] ?? [], game.size(turn.pile), turn, side);
  if (!turn.exploded || game.over || game.factor === 1) return;
  burst(board, turn.pile, game.start.length);
  board.querySelectorAll('.stand').forEach((stand, i) => split(stand, before[i] ?? [], game.factor));
}

/**
 * How many milliseconds the opponent waits before it answers a game's last move.
 * @type {(game: Game) => number}
 */
export const untilReply = ({ turns, factor }) => PAUSE_MS + LEAVE_MS + (turns.at(-1)?.exploded && factor > 1 ? SPLIT_MS : 0);
