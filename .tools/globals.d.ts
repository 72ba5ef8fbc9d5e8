// What the bundled libraries define, for the type checker.
declare const echarts: typeof import('./echarts.mjs');
declare const katex: { renderToString(tex: string, options: object): string };
type EChart = import('echarts/core').ECharts;
