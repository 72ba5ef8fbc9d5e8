// Draws a game as a staircase: one column for each position, its stones stacked by weight, so that its height is M.
import { Game } from '../rules.js';
import * as Rules from '../rules.js';
import * as Words from '../words.js';
import * as Board from './board.js';
import { note } from './parts.js';
/** @import { Turn } from '../rules.js' */

/**
 * @typedef {object} Step
 * @property {bigint[]} piles
 * @property {bigint} stone what one weighs
 * @property {bigint} measure
 * @property {Turn} [turn] the move that led here
 */

const MOST_STEPS = 18;
const MOST_PILES = 6;
const MOST_MEASURE = 9999n;
const MOST_DOTS = 12n; // in a pile beneath a column
const LEAST_CELL = 1.2; // percent of the height; finer stones are not drawn apart
const LEAST_LABELLED = 6.5;

/** @type {(game: Game) => boolean} */
const fits = (game) => game.start.length <= MOST_PILES && game.startMeasure <= MOST_MEASURE;

/**
 * The number of columns that have room for their labels on a phone.
 * @type {(game: Game) => number}
 */
const room = (game) => Math.min(MOST_STEPS, Math.floor(40 / Math.max(String(game.startMeasure).length, game.start.length * 0.7)));

/** @type {(game: Game, from: number, to: number) => Step[]} */
function steps(game, from, to) {
  const table = new Game(game.start, game.factor);
  /** @type {(turn?: Turn) => Step} */
  const step = (turn) => ({ piles: table.piles(), stone: table.stone, measure: table.measure, turn });
  const start = step();
  return [start, ...game.turns.slice(0, to).map((turn) => step(table.play(turn)))].slice(from);
}

/** @type {(step: Step, top: bigint, factor: number) => string} */
function stack({ piles, stone, turn }, top, factor) {
  const cell = Board.percent(stone, top);
  const label = cell >= LEAST_LABELLED ? stone : '';
  /** @type {(_: unknown, i: number) => string} */
  const oneCell = (_, i) => `<i${turn?.exploded && i % factor ? ` class="${note('cut')}"` : ''}>${label}</i>`;
  return piles.map((size) => {
    const cells = cell < LEAST_CELL ? `<i class="${note('fine')}"></i>` : Array.from({ length: Number(size) }, oneCell).join('');
    return size ? `<span class="load" style="height:${Board.percent(size * stone, top)}%">${cells}</span>` : '';
  }).join('');
}

/** @type {(step: Step, tallest: bigint, factor: number) => string} */
function board({ piles, turn }, tallest, factor) {
  return piles.map((size, i) => {
    let heap = tallest > MOST_DOTS ? `<i class="tall" style="height:${Board.percent(size, tallest)}%"></i>` : '<i></i>'.repeat(Number(size));
    if (turn?.exploded && turn.pile === i && factor > 1) heap = '<b class="burst"></b>';
    return `<span>${heap}</span>`;
  }).join('');
}

/** @type {(share: number, label: string) => string} */
const drop = (share, label) => `<span class="${note('drop')}" style="height:${share}%"><b>${label}</b></span>`;

/** @type {(move: number, attributes: string, parts: string[]) => string} */
const column = (move, attributes, [rise, measure, beneath]) =>
  `<div data-move="${move}" ${attributes}><div class="rise">${rise}</div><b class="height">${measure}</b>${beneath}</div>`;

/** @type {(columns: string[], slots: number, style: string, legend: string, label: string) => string} */
const frame = (columns, slots, style, legend, label) =>
  `<div class="staircase" style="--steps:${slots};${style}" role="img" aria-label="${Words.plain(label)}">` +
  `<div class="legend-column"><div class="rise"></div><b class="height">${Words.M}</b>${legend}</div>` +
  `${columns.join('')}${'<span class="slot"></span>'.repeat(slots - columns.length)}</div>`;

/** @type {(game: Game, from: number, slots: number) => string} */
function detailed(game, from, slots) {
  const shown = steps(game, from, from + slots - 1);
  const top = game.startMeasure;
  const tallest = Board.largest(shown.flatMap((step) => step.piles));
  const columns = shown.map((step, i) => {
    const { turn, measure, stone } = step;
    const fall = turn ? turn.take * BigInt(game.factor) ** BigInt(turn.p) : 0n;
    const rise = stack(step, top, game.factor) + (turn ? drop(Board.percent(fall, top), `−${fall}`) : '');
    const beneath = `<div class="${note('beneath')}">${board(step, tallest, game.factor)}</div><small>${measure / stone}</small>`;
    return column(from + i, `class="step${turn ? ` by-${Words.side(turn.number)}` : ''}"`, [rise, String(measure), beneath]);
  });
  const style = `--piles:${game.start.length};--dots:${tallest > MOST_DOTS ? 6 : tallest}`;
  const legend = `<div class="beneath"></div><small>${Words.staircase.stones}</small>`;
  return frame(columns, slots, style, legend, Words.staircase.label(shown.map((step) => step.measure)));
}

/**
 * A large game at a few evenly spaced moves, with M in percent of its start.
 * @type {(game: Game) => string}
 */
function summary({ turns, startMeasure }) {
  const gaps = Math.min(turns.length, 7);
  const moves = Array.from({ length: gaps + 1 }, (_, i) => (i ? Math.floor((i * turns.length) / gaps) : 0));
  const measures = moves.map((move) => turns[move - 1]?.measure ?? startMeasure);
  const columns = measures.map((measure, i) => {
    const share = Board.percent(measure, startMeasure);
    const fall = i ? drop(Board.percent(measures[i - 1] - measure, startMeasure), '') : '';
    const rise = `<span class="load" style="height:${share}%"><i></i></span>${fall}`;
    const label = Words.staircase.share(measure, startMeasure);
    return column(moves[i], 'class="step"', [rise, label, `<small>${Words.number(moves[i])}</small>`]);
  });
  return frame(columns, moves.length, '--crowding:3', `<small>${Words.staircase.move}</small>`, Words.staircase.label(measures)) +
    `<p class="scale">${Words.staircase.summary}</p>`;
}

/**
 * A game that has been played. Of a long one, it draws the start.
 * @type {(game: Game) => string}
 */
export function draw(game) {
  if (!fits(game)) return summary(game);
  const slots = Math.min(game.turns.length + 1, room(game));
  const remark = slots <= game.turns.length ? `<p class="scale">${Words.staircase.part(slots - 1, game.turns.length)}</p>` : '';
  return detailed(game, 0, slots) + remark;
}

/**
 * A game in progress, with room for the longest. Of a long one, it draws the latest.
 * @type {(game: Game) => string}
 */
export function growing(game) {
  if (!fits(game)) return summary(game);
  const slots = Math.min(Number(Rules.longest(game.start, game.factor)) + 1, room(game));
  return detailed(game, Math.max(0, game.turns.length + 1 - slots), slots);
}
