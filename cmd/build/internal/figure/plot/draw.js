// Runs at build time, after ECharts.
/* global echarts */
import * as Drops from 'static/js/drops.js';
import * as Ticks from 'static/js/ticks.js';
/** @import { Drop } from 'static/js/drops.js' */
/** @import { Unit } from 'static/js/ticks.js' */

// ECharts sets timers, which a drawing without animation never needs to fire.
Object.assign(globalThis, { setTimeout: () => 0, clearTimeout: () => undefined });

/**
 * A series as go-echarts writes it.
 * @typedef {object} Layer
 * @property {string} type
 * @property {number} [xAxisIndex]
 * @property {{value: Drop}[]} [data]
 * @property {boolean} [showSymbol]
 * @property {string} symbol
 * @property {number} symbolSize
 * @property {{color: string}} itemStyle
 * @property {object} [label]
 */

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
  const layers = series.filter(({ xAxisIndex = 0, data }) => xAxisIndex === panel && data?.length); // an empty one takes time too
  chart.setOption({
    animation: false,
    grid: grid[panel],
    xAxis: { ...xAxis[panel], gridIndex: 0, silent: true },
    yAxis: { ...(heights.unit ? Ticks.axis(heights, heights.unit, !closeup) : heights), gridIndex: 0, silent: true },
    series: layers.filter(({ type }) => type === 'line')
      .map((line) => ({ ...line, data: points(line), showSymbol: false, xAxisIndex: 0, yAxisIndex: 0, silent: true, clip: false })),
  });
  const pixel = (/** @type {number[]} */ point) => chart.convertToPixel('grid', point);
  const marked = layers.filter(({ type, showSymbol }) => type === 'scatter' || showSymbol);
  const svg = chart.renderToSVGString() + marks(marked, pixel, width - Number(grid[0].left) - Number(grid[0].right));
  chart.dispose();
  return svg;
}

/** @type {Record<string, string>} */
const SYMBOLS = { diamond: 'M0 -1L1 0L0 1L-1 0Z', circle: 'M1 0A1 1 0 1 1 1 -0.1A1 1 0 0 1 1 0' };

/** @type {(layer: Layer) => Drop[]} */
const points = ({ data = [] }) => data.map(({ value }) => value);

/**
 * The dots, the explosions and the labels of drops. ECharts only places them, since making its own took a third of a drawing's time.
 * @param {Layer[]} layers
 * @param {(point: number[]) => number[]} pixel
 * @param {number} width of the grid
 */
function marks(layers, pixel, width) {
  const place = Drops.placer(layers.filter(({ label }) => label).flatMap(points), width);
  const at = (/** @type {Drop} */ point, right = 0, down = 0) => pixel([point[0], point[1]]).map((n, i) => Number((n + (i ? down : right)).toFixed(4)));
  return layers.flatMap((layer) => points(layer).map((point) => {
    const [fill, half] = [layer.itemStyle.color, layer.symbolSize / 2];
    if (!layer.label) return `<path transform="matrix(${half},0,0,${half},${at(point)})" d="${SYMBOLS[layer.symbol]}" fill="${fill}"/>`;
    return place(point).map(({ label: { align, offset = [0] } }) => `<text transform="translate(${at(point, offset[0], -5).join(' ')})" ` +
      `dominant-baseline="central" text-anchor="${align ? 'end' : 'middle'}" y="-6.5" fill="${fill}">${point[2]}</text>`);
  })).join('');
}
