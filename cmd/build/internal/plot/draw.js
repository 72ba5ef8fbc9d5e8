// Runs at build time, after ECharts.
/* global echarts */
/* exported draw */

// ECharts sets timers, which a drawing without animation never needs to fire.
Object.assign(globalThis, { setTimeout: () => 0, clearTimeout: () => undefined });

/**
 * Draws one panel of a plot, where it belongs in the whole. What is only for handling is left out.
 * @param {string} json
 * @param {number} panel
 * @param {number} width
 * @param {number} height
 * @returns {string} SVG
 */
function draw(json, panel, width, height) {
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width, height });
  /** @type {Record<string, {xAxisIndex?: number}[]>} */
  const { grid, xAxis, yAxis, series } = JSON.parse(json);
  chart.setOption({
    animation: false,
    grid: grid[panel],
    xAxis: { ...xAxis[panel], gridIndex: 0, silent: true },
    yAxis: { ...yAxis[panel], gridIndex: 0, silent: true },
    series: series.filter(({ xAxisIndex = 0 }) => xAxisIndex === panel).map((one) => ({ ...one, xAxisIndex: 0, yAxisIndex: 0, silent: true, clip: false })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
