// Runs at build time, after ECharts.
/* global echarts */
import * as Drops from 'static/js/drops.js';
import * as Ticks from 'static/js/ticks.js';
/** @import { Drop } from 'static/js/drops.js' */
/** @import { Unit } from 'static/js/ticks.js' */

// ECharts sets timers, which a drawing without animation never needs to fire.
Object.assign(globalThis, { setTimeout: () => 0, clearTimeout: () => undefined });

/** @typedef {{name: string, xAxisIndex?: number, data?: {value: Drop}[]}} Layer */

/**
 * Draws one panel of a plot, where it belongs in the whole. What is only for handling is left out.
 * @param {string} json
 * @param {number} panel
 * @param {number} width
 * @param {number} height
 * @returns {string} SVG
 */
export function draw(json, panel, width, height) {
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width, height });
  /** @type {{grid: Record<string, string>[], xAxis: object[], yAxis: {unit?: Unit, axisLabel: object}[], series: Layer[], closeup?: boolean}} */
  const { grid, xAxis, yAxis, series, closeup } = JSON.parse(json);
  const heights = yAxis[panel];
  if (heights.unit) {
    const labels = series.filter(({ name }) => name.endsWith(' labels'));
    const drops = labels.flatMap(({ data }) => data ?? []).map(({ value }) => value);
    const place = Drops.placer(drops, width - Number(grid[0].left) - Number(grid[0].right));
    for (const layer of labels) Object.assign(layer, { data: layer.data?.flatMap(({ value }) => place(value)) });
  }
  chart.setOption({
    animation: false,
    grid: grid[panel],
    xAxis: { ...xAxis[panel], gridIndex: 0, silent: true },
    yAxis: { ...(heights.unit ? Ticks.axis(heights, heights.unit, !closeup) : heights), gridIndex: 0, silent: true },
    series: series
      .filter(({ xAxisIndex = 0, data }) => xAxisIndex === panel && data?.length) // an empty one takes time too
      .map((one) => ({ ...one, xAxisIndex: 0, yAxisIndex: 0, silent: true, clip: false })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
