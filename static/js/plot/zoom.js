// Chooses the stretch of a long game that its plot shows: by the bar, the buttons or the keys.
import * as Figures from '../page/figures.js';
/** @import { Plot } from './plot.js' */

export class Zoom {
  /** What each button does to the number of moves in view. */
  static factors = { in: 0.5, out: 2, whole: Infinity };

  /**
   * @param {Plot} plot
   * @param {EChart} chart
   * @param {number} least the fewest moves to show
   */
  constructor(plot, chart, least) {
    this.plot = plot;
    this.chart = chart;
    this.least = least;
    this.buttons = Object.entries(Zoom.factors).map(([name, factor]) => (
      { button: /** @type {HTMLElement} */ (plot.legend?.querySelector(`[data-zoom="${name}"]`)), factor }));
    for (const { button, factor } of this.buttons) button.addEventListener('click', () => this.able(factor) && this.by(factor));

    chart.on('datazoom', () => {
      const [{ startValue, endValue }] = /** @type {{startValue: number, endValue: number}[]} */ (chart.getOption().dataZoom);
      plot.fill(Math.floor(startValue), Math.ceil(endValue));
      plot.stretch = this.able(Zoom.factors.out) ? [plot.from, plot.to] : null;
      for (const { button, factor } of this.buttons) Figures.enable(button, this.able(factor));
    });
  }

  /** Shows the stretch that the plot has been given back. */
  restore() {
    const [startValue, endValue] = this.plot.stretch ?? [0, this.plot.game().turns.length];
    this.chart.dispatchAction({ type: 'dataZoom', startValue, endValue });
  }

  /**
   * Whether there is any further to go.
   * @param {number} factor
   */
  able(factor) {
    const span = this.plot.to - this.plot.from;
    return factor < 1 ? span > this.least : span < this.plot.game().turns.length;
  }

  /**
   * Zooms about the chosen move, unless the reader has dragged the bar away from it.
   * @param {number} factor
   */
  by(factor) {
    const { cursor, from, to } = this.plot;
    this.show(from <= cursor && cursor <= to ? cursor : (from + to) / 2, (to - from) * factor);
  }

  /**
   * @param {number} middle
   * @param {number} moves how many to show
   */
  show(middle, moves) {
    const { length } = this.plot.game().turns;
    const span = Math.min(length, Math.max(this.least, Math.round(moves)));
    const startValue = Math.max(0, Math.min(Math.round(middle - span / 2), length - span));
    this.chart.dispatchAction({ type: 'dataZoom', startValue, endValue: startValue + span });
  }
}
