// Runs at build time, after ECharts.
/* global echarts */
/* exported draw */

// ECharts sets timers, which a drawing without animation never needs to fire.
Object.assign(globalThis, { setTimeout: () => 0, clearTimeout: () => undefined });

/**
 * @param {string} json
 * @param {number} width
 * @param {number} height
 * @returns {string} SVG
 */
function draw(json, width, height) {
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width, height });
  // What is only for handling stays out of the still picture.
  chart.setOption({ ...JSON.parse(json), tooltip: undefined, axisPointer: undefined, dataZoom: undefined });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
