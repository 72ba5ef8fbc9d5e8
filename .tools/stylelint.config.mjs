// Holds the sheets to the oldest browsers.
import browserslist from './browsers.mjs';

// What some of them lack and can do without, by its name in MDN's data.
const harmless = [
  'properties.text-wrap', // lines break less evenly
  'properties.accent-color', // a control keeps the system's colour
  'properties.outline', // it is drawn, but with square corners
  'properties.text-size-adjust', // only phones enlarge text, and they have it
  'properties.-webkit-tap-highlight-color', // only phones flash a tap, and they have it
  'properties.orphans', // on paper, a line may be left alone
  'properties.widows',
  'properties.box-decoration-break', // on paper, a box taller than the page is open where it breaks
  'properties.zoom', // on paper, a picture keeps its size
  'at-rules.page', // paper gets the browser's own margins
  'selectors.details-content', // on paper, a fold stays as the reader left it
  'properties.content-visibility',
  'properties.forced-color-adjust', // a browser without it has no forced colours
];

// The plugin overlooks newer functions such as light-dark(), so each one is listed. Look it up before adding it.
const functions = `
  attr blur calc circle clamp conic-gradient counter counters cubic-bezier drop-shadow env fit-content format hsl inset
  linear-gradient max min minmax polygon radial-gradient repeat repeating-linear-gradient rgb rotate scale scaleX scaleY
  steps translate translateX translateY url var`;

export default {
  ignoreFiles: ['../static/css/custom.css'], // It is the owner's, and no part of the program.
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { browserslist, allow: { features: harmless } }],
    'function-allowed-list': functions.trim().split(/\s+/),
    'max-nesting-depth': [0, { message: 'Safari 16.0 has no nesting' }],
    'declaration-property-value-disallowed-list': [{ '/./': [/\(\s*from\s/] }, { message: 'Safari 16.0 has no relative colours' }],
  },
};
