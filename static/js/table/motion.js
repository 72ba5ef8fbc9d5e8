// Shows a move happening. The board is already in its new state, so the reader never has to wait.
/** @import { Game, Turn } from '../rules.js' */

const LEAVE_MS = 250;
const SPLIT_MS = 650;
const WAVE_MS = 450; // An explosion takes this long to reach the farthest pile.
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

/**
 * Flings some small things out from a point.
 * @type {(board: Element, className: string, from: DOMRect, count: number, reach: number, delay: number) => void}
 */
function fling(board, className, from, count, reach, delay) {
  for (let i = 0; i < count; i++) {
    const angle = (Math.PI * (i + 0.5)) / count;
    const far = reach * (i % 2 ? 1 : 0.65);
    const [x, y] = [far * Math.cos(angle), -far * Math.sin(angle)];
    const frames = [{ opacity: 0, scale: '0.3' }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.7 }, { opacity: 0, translate: `${x}px ${y}px`, rotate: `${x}deg` }];
    flash(board, className, from, frames, { duration: 7 * reach, delay, easing: 'ease-out' });
  }
}

/**
 * A star flares where the pile stood, and a wave spreads from there.
 * @type {(board: Element, x: number, floor: number, reach: number) => void} The farthest pile is that far away.
 */
function burst(board, x, floor, reach) {
  const frames = [
    { opacity: 0, transform: 'scale(0.1) rotate(-40deg)' },
    { opacity: 1, transform: 'scale(1.6)', offset: 0.2 },
    { opacity: 1, transform: 'scale(1)', offset: 0.7 },
    { opacity: 0, transform: 'scale(0.9) rotate(15deg)' },
  ];
  const delay = LEAVE_MS / 2;
  flash(board, 'burst', new DOMRect(x - 30, floor - 58, 60, 60), frames, { duration: SPLIT_MS + LEAVE_MS, delay });
  fling(board, 'burst', new DOMRect(x - 7, floor - 35, 14, 14), 7, 85, delay);
  const box = board.getBoundingClientRect();
  /** @type {(radius: number, opacity: number) => Keyframe} */
  const ring = (radius, opacity) => ({
    opacity, backgroundSize: `${2 * radius}px ${2 * radius}px`, backgroundPosition: `${x - box.x - radius}px ${floor - box.y - 28 - radius}px`,
  });
  const air = new DOMRect(box.x, box.y, box.width, floor - box.y);
  flash(board, 'wave', air, [ring(0, 1), ring(0.75 * reach, 0.7), ring(1.5 * reach, 0)], { duration: 1.5 * WAVE_MS, delay });
  board.firstElementChild?.animate({ translate: ['0 0', '0 4px', '0 -2px', '0 1px', '0 0'] }, { duration: LEAVE_MS, delay });
}

/** @param {Element} board */
export function celebrate(board) {
  if (calm.matches) return;
  const { x, y, width, height } = board.getBoundingClientRect();
  fling(board, 'burst cheer', new DOMRect(x + width / 2 - 11, y + 0.55 * height, 22, 22), 13, Math.min(width / 2 - 15, 170), LEAVE_MS);
}

/**
 * Each stone starts as the one that it was cut from, parts from its twin, and then goes to its place.
 * @type {(stand: Element, was: Before[number], factor: number, delay: number) => void}
 */
function split(stand, was, factor, delay) {
  const timing = /** @type {const} */ ({ duration: SPLIT_MS, delay, fill: 'backwards' });
  const colours = getComputedStyle(stand);
  const [stone, fire] = ['--stone', '--explosion'].map((name) => colours.getPropertyValue(name));
  // The new count waits for the wave too.
  if (was.length) stand.querySelector('b')?.animate([{ opacity: 0, scale: '1.8', color: fire }, { opacity: 1, color: fire, offset: 0.2 }, {}], timing);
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
  const grounds = [...board.querySelectorAll('.ground')].map((ground) => ground.getBoundingClientRect());
  const piles = game.start.length;
  // Very many piles share one ground.
  const middle = (/** @type {number} */ pile) =>
    (grounds.length < piles ? grounds[0].x + (grounds[0].width * (pile + 0.5)) / piles : grounds[pile].x + grounds[pile].width / 2);
  const distance = (/** @type {number} */ pile) => Math.abs(middle(pile) - middle(turn.pile));
  const reach = Math.max(distance(0), distance(piles - 1));
  burst(board, middle(turn.pile), grounds[0].bottom, reach);
  board.querySelectorAll('.stand').forEach((stand, i) => split(stand, before[i] ?? [], game.factor, LEAVE_MS / 4 + (WAVE_MS * distance(i)) / reach));
}

/**
 * How many milliseconds the opponent waits before it answers a game's last move.
 * @type {(game: Game) => number}
 */
export const untilReply = ({ turns, factor }) => PAUSE_MS + LEAVE_MS + (turns.at(-1)?.exploded && factor > 1 ? WAVE_MS / 2 + SPLIT_MS : 0);
