// Brings a plot to life with ECharts: its curves, and a cursor on the chosen move. The options come from the build.
/* global echarts */
import * as Drops from '../drops.js';
import * as Figures from '../page/figures.js';
import * as Series from '../series.js';
import * as Ticks from '../ticks.js';
import * as Words from '../words.js';
import * as Library from './library.js';
import { Zoom } from './zoom.js';
/** @import { Drop } from '../drops.js' */
/** @import { Game } from '../rules.js' */
/** @import { Panel } from '../series.js' */
/** @import { Unit } from '../ticks.js' */

/**
 * @typedef {object} PlotOption
 * @property {{name: string, label?: object}[]} series
 * @property {{min: number, max: number, axisLabel: object}[]} xAxis
 * @property {{panel: Panel, axisLabel: object}[]} yAxis
 * @property {{left: string, right: string, top: string, height: string}[]} grid
 * @property {boolean} log
 * @property {boolean} closeup
 * @property {{minValueSpan: number}[]} [dataZoom]
 */

/** @typedef {{cursor: number, log: boolean, stretch: [number, number] | null}} SavedPlot stretch is null unless it is zoomed */

export class Plot {
  /** @type {WeakMap<Element, Plot>} by their figures */
  static of = new WeakMap();

  /** In pixels: how far from a marker's middle, and how far under the last axis, a tap counts. */
  static MARKER_REACH = 8;
  static AXIS_REACH = 20;
  static DRAWN_FONT = 13; // The options' margins are made for labels of this size.

  /**
   * @param {HTMLElement} figure
   * @param {() => Game} game asked for only when the plot is about to be seen
   * @param {(move: number) => void} [onPick]
   */
  constructor(figure, game, onPick) {
    this.element = Figures.part(figure, 'plot');
    this.legend = this.element.nextElementSibling;
    this.figure = figure;
    this.game = game;
    this.onPick = onPick;
    /** @type {EChart | undefined} */
    this.chart = undefined;
    /** @type {Zoom | undefined} */
    this.zoom = undefined;
    /** @type {PlotOption} */
    this.option = JSON.parse(Figures.part(this.element, 'options').textContent);
    this.log = this.option.log;
    /** @type {number[]} the moves that are plotted */
    this.moves = [];
    /** @type {{seriesIndex: number, point: number[]}[]} the explosions that are marked */
    this.markers = [];
    this.from = 0;
    this.to = 0;
    this.cursor = -1;
    this.textScale = 1;
    /** @type {SavedPlot['stretch']} */
    this.stretch = null;
    Plot.of.set(figure, this);

    this.scales = [...figure.querySelectorAll('[data-scale]')];
    for (const button of this.scales) button.addEventListener('click', () => this.setScale(button.matches('[data-scale="log"]')));

    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      Library.load().then(() => this.start());
    }, { rootMargin: '400px' });
    addEventListener('DOMContentLoaded', () => watcher.observe(this.element));
  }

  /** @returns {SavedPlot} */
  save() {
    return { cursor: this.cursor, log: this.log, stretch: this.stretch };
  }

  /** @param {SavedPlot} saved */
  restore({ cursor, log, stretch }) {
    this.setScale(log);
    this.stretch = stretch;
    this.zoom?.restore();
    if (this.onPick) this.mark(cursor);
    else this.choose(cursor);
  }

  /** @param {boolean} log */
  setScale(log) {
    this.log = log;
    for (const button of this.scales) button.setAttribute('aria-pressed', String(button.matches('[data-scale="log"]') === log));
    if (this.chart) this.fill(this.from, this.to);
  }

  /** Makes the labels and the margins as large as those of the still picture, which follow the reader's text size. */
  matchTextSize() {
    const { grid, xAxis, yAxis, series, dataZoom = [] } = this.option;
    const fontSize = parseFloat(getComputedStyle(this.element).fontSize);
    this.textScale = fontSize / Plot.DRAWN_FONT;
    const [left, right] = [grid[0].left, grid[0].right].map((margin) => Number(margin) * this.textScale);
    for (const box of [...grid, ...dataZoom]) Object.assign(box, { left, right });
    for (const { axisLabel } of [...xAxis, ...yAxis]) Object.assign(axisLabel, { fontSize });
    for (const { label } of series) if (label) Object.assign(label, { fontSize });
  }

  start() {
    if (this.chart) return;
    this.matchTextSize();
    const canvas = Figures.part(this.element, 'live');
    const chart = echarts.init(canvas, null, { renderer: 'svg' });
    this.chart = chart;
    if (this.option.dataZoom) this.zoom = new Zoom(this, chart, this.option.dataZoom[0].minValueSpan);
    this.element.classList.add('is-live');
    this.element.tabIndex = 0;
    this.redraw();
    if (this.stretch) this.zoom?.restore();
    new ResizeObserver(() => {
      if (!canvas.clientWidth) return;
      chart.resize();
      this.fill(this.from, this.to);
    }).observe(canvas);

    // The margins take a tap too, since half of a marker on the edge is in them. The bar below does not.
    const { top, height } = this.option.grid[this.option.grid.length - 1];
    /** @type {(event: MouseEvent) => boolean} */
    const isOnPanels = ({ clientY }) => clientY - canvas.getBoundingClientRect().top < Number(top) + Number(height) + Plot.AXIS_REACH;
    /** @type {(event: MouseEvent) => void} */
    const chooseAt = ({ clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      const move = this.moveAt(chart, clientX - box.left, clientY - box.top);
      if (move !== this.cursor) this.choose(move);
    };
    let onPanels = false;
    canvas.addEventListener('pointerdown', (event) => (onPanels = isOnPanels(event)));
    Figures.onSlide(canvas, (event) => onPanels && chooseAt(event));
    // Pointing is enough, where a move changes nothing but the sentence.
    canvas.addEventListener('pointermove', (event) => !this.onPick && event.pointerType === 'mouse' && !event.buttons && isOnPanels(event) && chooseAt(event));
    this.element.addEventListener('keydown', (event) => this.press(event));
  }

  /** Draws the whole game, or its close-up, afresh. */
  redraw() {
    if (this.chart) this.drawAxes();
    if (!this.onPick && this.cursor >= 0) this.choose(Math.min(this.cursor, this.game().turns.length)); // the game may have changed under it
  }

  drawAxes() {
    const game = this.game();
    const { closeup, xAxis: [{ min: from, max: last }] } = this.option;
    const to = closeup ? last : game.turns.length;
    // A game that is still being played gets some room to grow into.
    const blank = !this.element.querySelector('.still');
    const max = Math.max(to, blank && !game.over ? 10 : 1);
    for (const axis of this.option.xAxis) {
      Object.assign(axis, { max });
      Object.assign(axis.axisLabel, { formatter: (/** @type {number} */ move) => Words.number(Math.round(move)) });
    }
    this.chart?.setOption(this.option, { notMerge: true });
    this.fill(from, to);
  }

  /**
   * Plots a stretch of the game. Zooming in brings back the moves that thinning left out.
   * @param {number} from
   * @param {number} to
   */
  fill(from, to) {
    const { grid: [{ left, right }], yAxis, series } = this.option;
    const stretch = { course: Series.courseOf(this.game()), from, to, log: this.log };
    const { moves, units, points, sampled, dots, markSize } = Series.plot(stretch);
    Object.assign(this, { moves, from, to });
    this.markers = series.flatMap(({ name }, seriesIndex) => {
      const marked = /** @type {number[][] | undefined} */ (name.endsWith('explosions') ? points[name] : []);
      return marked?.map((point) => ({ seriesIndex, point })) ?? [];
    });
    const drops = /** @type {Record<string, Drop[]>} */ (points);
    const filled = Series.isWhole(stretch) ? to / this.option.xAxis[0].max : 1; // a game in play has room to grow into
    const width = filled * (Number(this.chart?.getWidth()) - Number(left) - Number(right));
    const both = [...drops['alpha labels'] ?? [], ...drops['beta labels'] ?? []];
    const place = Drops.placer(both, width / this.textScale);
    this.chart?.setOption({
      yAxis: yAxis.map((axis) => Ticks.axis(axis, units[axis.panel], Series.isWhole(stretch))),
      series: series.map(({ name }) => {
        const data = points[name] ?? [];
        if (name.endsWith('labels')) return { name, data: drops[name]?.flatMap(place) ?? [] };
        if (name.endsWith('explosions')) return { name, data, symbolSize: markSize };
        return { name, data, showSymbol: name === 'stones' && dots };
      }),
    });
    this.nameUnits(units);
    this.legend?.querySelector('[data-part="sampled"]')?.toggleAttribute('hidden', !sampled);
    this.mark(this.cursor);
  }

  /**
   * Makes the titles and the legend say what the axes now show.
   * @param {Record<Panel, Unit>} units
   */
  nameUnits(units) {
    const { element } = this;
    element.querySelectorAll('.title').forEach((title, i) => {
      const { name } = units[this.option.yAxis[i].panel];
      for (const span of title.querySelectorAll('[data-unit]')) span.toggleAttribute('hidden', span.getAttribute('data-unit') !== name);
    });
    for (const span of element.querySelectorAll('[data-from]')) span.textContent = Words.number(this.from);
    this.legend?.querySelector('[data-part="off-scale"]')?.toggleAttribute('hidden', !units.measure.zero && !units.stones.zero);
  }

  /** @param {Panel} panel */
  shows(panel) {
    return this.option.yAxis.some((axis) => axis.panel === panel);
  }

  /**
   * Tells a move, and speaks only of what the panels show.
   * @param {number} move
   * @returns {string}
   */
  tell(move) {
    const game = this.game();
    const turn = game.turns[move - 1];
    const told = this.shows('measure') ? Words.tell(turn, game.startMeasure, game.factor) : Words.plot.tell(turn, game.factor);
    return this.shows('stones') ? `${told} ${Words.plot.stones(game.stonesAfter(move))}` : told;
  }

  /**
   * Puts the cursor on a move.
   * @param {number} move
   */
  mark(move) {
    this.cursor = move;
    const cursor = Figures.part(this.element, 'cursor');
    cursor.hidden = !this.chart || move < this.from || move > this.to;
    cursor.style.left = `${this.chart?.convertToPixel({ xAxisIndex: 0 }, move)}px`;
  }

  /**
   * Puts the cursor on a replay's move, and pans a zoomed plot to keep it in view.
   * @param {number} move
   */
  follow(move) {
    if (move < this.from || move > this.to) this.zoom?.show(move, this.to - this.from);
    this.mark(move);
  }

  /**
   * The move of the marker at a point, or else the nearest that is plotted.
   * @param {EChart} chart
   * @param {number} x
   * @param {number} y
   */
  moveAt(chart, x, y) {
    const [marker] = this.markers.map(({ seriesIndex, point }) => {
      const [across, down] = chart.convertToPixel({ seriesIndex }, point);
      return { move: point[0], away: Math.hypot(across - x, down - y) };
    }).sort((a, b) => a.away - b.away);
    if (marker?.away <= Plot.MARKER_REACH) return marker.move;
    const at = Number(chart.convertFromPixel({ xAxisIndex: 0 }, x));
    return this.moves.reduce((best, move) => (Math.abs(move - at) < Math.abs(best - at) ? move : best));
  }

  /**
   * Makes a move the chosen one. A replay tells it in its own sentence.
   * @param {number} move
   */
  choose(move) {
    if (this.onPick) return this.onPick(move);
    this.mark(move);
    if (Figures.part(this.figure, 'spoken')) Figures.say(this.figure, 'spoken', move >= 0 && this.tell(move));
  }

  /**
   * Arrow keys walk the plotted moves, and + and − zoom.
   * @param {KeyboardEvent} event
   */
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
    } else {
      return;
    }
    event.preventDefault();
  }
}
