// A plot's tooltip. It stands outside the plot, since on a phone it would hide half of it.
/** @import { Plot } from './plot.js' */

export class Tip {
  /**
   * @param {Plot} plot
   * @param {EChart} chart
   */
  constructor(plot, chart) {
    this.plot = plot;
    this.chart = chart;
    plot.element.addEventListener('blur', () => this.close());
    plot.element.addEventListener('touchend', (event) => {
      if (!(event.target instanceof Element && event.target.closest('.tip'))) return;
      event.preventDefault(); // or the click would land on what the tooltip hid
      this.close();
    });
    // A finger never leaves as a mouse does: it starts to scroll, or lands elsewhere.
    plot.element.addEventListener('pointercancel', () => {
      addEventListener('touchend', () => this.close(), { once: true });
    });
    addEventListener('pointerdown', (event) => event.composedPath().includes(plot.element) || this.close());
  }

  /** The settings that the build cannot write, as ECharts takes them. */
  option() {
    return {
      className: 'tip',
      transitionDuration: 0,
      hideDelay: 0,
      // Just after a zoom, the point under the pointer may be gone.
      formatter: (/** @type {{value?: number[]}[]} */ [point]) => (point?.value ? this.plot.tell(point.value[0]) : ''),
      position: (/** @type {number[]} */ [x], /** @type {unknown} */ _, /** @type {HTMLElement} */ box) => this.place(x, box),
    };
  }

  /**
   * Over the plot, clear of the hand, unless the screen has more room under it.
   * @param {number} x
   * @param {HTMLElement} box
   */
  place(x, { offsetWidth, offsetHeight }) {
    const { top, bottom, width, height } = this.plot.element.getBoundingClientRect();
    const over = top >= Math.min(offsetHeight, innerHeight - bottom);
    return [Math.max(0, Math.min(x - offsetWidth / 2, width - offsetWidth)), over ? -offsetHeight : height];
  }

  /** @param {number} move */
  open(move) {
    const [{ left, right, top }] = this.plot.option.grid;
    // ECharts answers only inside its grid, which rounding can put a move just outside.
    const [first, last] = [Number(left) + 0.01, this.chart.getWidth() - Number(right) - 0.01];
    const x = Math.max(first, Math.min(this.chart.convertToPixel({ xAxisIndex: 0 }, move), last));
    this.chart.dispatchAction({ type: 'showTip', x, y: Number(top) + 1 });
  }

  close() {
    this.chart.dispatchAction({ type: 'updateAxisPointer', currTrigger: 'leave' });
    this.chart.dispatchAction({ type: 'hideTip' });
  }
}
