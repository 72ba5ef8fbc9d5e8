// Brings a plot to life with ECharts: tooltips, zoom, and a cursor. The options come from the build.
/* edition 2 */
/* global echarts, Figures, Series, Words */
/* exported Plot */

/**
 * @typedef {object} PlotOption
 * @property {{name: string, type: string, panel: 'measure' | 'stones'}[]} series
 * @property {{axisLabel: object}[]} xAxis
 * @property {object[]} yAxis
 * @property {object} [tooltip]
 * @property {{minValueSpan: number}[]} [dataZoom]
 */

class Plot {
  /**
   * @param {HTMLElement} figure
   * @param {() => Game} game asked for only when the plot is about to be seen
   * @param {(move: number) => void} [onPick]
   */
  constructor(figure, game, onPick) {
    this.element = Figures.part(figure, 'plot');
    this.game = game;
    this.onPick = onPick;
    /** @type {EChart | undefined} */
    this.chart = undefined;
    /** @type {Tuning} the same in the options for either scale */
    this.tuning = JSON.parse(this.element.querySelector('script')?.textContent ?? '').tuning;
    /** @type {PlotOption} */
    this.option = { series: [], xAxis: [], yAxis: [] };
    /** @type {number[]} the moves that are plotted */
    this.moves = [];
    this.from = 0;
    this.to = 0;
    this.cursor = -1;

    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      this.start();
    }, { rootMargin: '400px' });
    // ECharts is the last script and the largest, and nothing else waits for it.
    addEventListener('DOMContentLoaded', () => typeof echarts === 'object' && watcher.observe(this.element));
  }

  start() {
    const canvas = Figures.part(this.element, 'live');
    const chart = echarts.init(canvas, null, { renderer: 'svg' });
    this.chart = chart;
    this.element.classList.add('is-live');
    this.element.tabIndex = 0;
    this.redraw();
    new ResizeObserver(() => {
      if (!canvas.clientWidth) return;
      chart.resize();
      this.mark(this.cursor);
    }).observe(canvas);

    chart.on('datazoom', () => {
      const [{ startValue, endValue }] = /** @type {{startValue: number, endValue: number}[]} */ (chart.getOption().dataZoom);
      this.fill(Math.floor(startValue), Math.ceil(endValue));
    });
    chart.getZr().on('click', ({ offsetX, offsetY }) => {
      const inside = this.option.xAxis.some((_, gridIndex) => chart.containPixel({ gridIndex }, [offsetX, offsetY]));
      if (!inside) return;
      const at = Number(chart.convertFromPixel({ xAxisIndex: 0 }, offsetX));
      // The nearest plotted move is the one that the tooltip is telling.
      this.onPick?.(this.moves.reduce((best, move) => (Math.abs(move - at) < Math.abs(best - at) ? move : best)));
    });
    this.element.addEventListener('keydown', (event) => this.press(event));
    this.element.addEventListener('blur', () => chart.dispatchAction({ type: 'hideTip' }));
  }

  /** Draws the whole game afresh. */
  redraw() {
    if (!this.chart) return;
    const game = this.game();
    const exact = Series.exact(game, this.tuning);
    this.element.classList.toggle('is-scaled', !exact);
    this.option = JSON.parse(Figures.part(this.element, exact ? 'exact' : 'scaled').textContent);
    // A game that is still being played gets some room to grow into.
    const blank = !this.element.querySelector('.still');
    const max = Math.max(game.turns.length, blank && !game.over ? 10 : 1);
    for (const axis of this.option.xAxis) {
      Object.assign(axis, { max });
      Object.assign(axis.axisLabel, { formatter: (/** @type {number} */ move) => Words.number(Math.round(move)) });
    }
    Object.assign(this.option.tooltip ?? {}, {
      confine: true,
      className: 'tip',
      transitionDuration: 0,
      // Just after a zoom, the point under the pointer may be gone.
      formatter: (/** @type {{value?: number[]}[]} */ [point]) => (point?.value ? this.tell(point.value[0]) : ''),
    });
    this.chart.setOption(this.option, { notMerge: true });
    this.fill(0, game.turns.length);
  }

  /**
   * Plots a stretch of the game. Zooming in brings back the moves that thinning left out.
   * @param {number} from
   * @param {number} to
   */
  fill(from, to) {
    const game = this.game();
    const { tuning } = this;
    const { moves, marks } = Series.choose(game, from, to, tuning);
    const value = Series.values(game, tuning);
    Object.assign(this, { moves, from, to });
    // Close up, a curve would be flat on the whole game's scale.
    const fitted = { scale: true, min: null, max: null, minInterval: 0, maxInterval: Infinity };
    const zoomed = from > 0 || to < game.turns.length;
    const symbolSize = marks.length > tuning.mostLargeMarks ? tuning.smallMark : tuning.largeMark;
    const showSymbol = moves.length <= tuning.mostDots;
    this.chart?.setOption({
      yAxis: this.option.yAxis.map((axis) => (zoomed ? fitted : { ...fitted, scale: false, ...axis })),
      series: this.option.series.map(({ name, type, panel }) => {
        /** @type {(move: number) => number[]} */
        const point = (move) => [move, value(move)[panel]];
        return type === 'line' ? { name, data: moves.map(point), showSymbol } : { name, data: marks.map(point), symbolSize };
      }),
    });
    this.mark(this.cursor);
  }

  /**
   * @param {number} move
   * @returns {string}
   */
  tell(move) {
    const game = this.game();
    const told = Words.tell(game.turns[move - 1], game.startMeasure, game.factor);
    return `${told} ${Words.plot.stones(game.stonesAfter(move))}`;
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
   * Puts the cursor on a move, and pans a zoomed plot to keep it in view.
   * @param {number} move
   */
  follow(move) {
    if (move < this.from || move > this.to) this.zoom(move, this.to - this.from);
    this.mark(move);
  }

  /**
   * @param {number} middle
   * @param {number} moves how many to show
   */
  zoom(middle, moves) {
    if (!this.option.dataZoom) return;
    const { length } = this.game().turns;
    const [{ minValueSpan }] = this.option.dataZoom;
    const span = Math.min(length, Math.max(minValueSpan, Math.round(moves)));
    const startValue = Math.max(0, Math.min(Math.round(middle - span / 2), length - span));
    this.chart?.dispatchAction({ type: 'dataZoom', startValue, endValue: startValue + span });
  }

  /**
   * Arrow keys walk the plotted moves, and + and − zoom.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { moves, cursor, from, to } = this;
    const scale = { '+': 0.5, '=': 0.5, '-': 2 }[event.key];
    const move = {
      ArrowRight: moves.find((other) => other > cursor) ?? to,
      ArrowLeft: moves.findLast((other) => other < cursor) ?? from,
      Home: from,
      End: to,
    }[event.key];
    if (scale) {
      this.zoom(cursor < 0 ? (from + to) / 2 : cursor, (to - from) * scale);
    } else if (move !== undefined) {
      this.mark(move);
      this.chart?.dispatchAction({ type: 'showTip', seriesIndex: 0, dataIndex: moves.indexOf(move) });
      if (this.onPick) this.onPick(move);
      else Figures.part(this.element, 'spoken').innerHTML = this.tell(move);
    } else {
      return;
    }
    event.preventDefault();
  }
}
