// Runs at build time, after KaTeX. A refusal is returned as JSON, and a formula as HTML.
/* global katex */

const MAX_EXPANSIONS = 1000;
const MAX_TOKENS = 20000;
// An unknown symbol, such as €, is shown in another font.
const HARMLESS = ['htmlExtension', 'newLineInDisplayMode', 'unknownSymbol', 'symbolNotInFont'];
let tokensLeft = MAX_TOKENS;

// KaTeX compiles the same long pattern for every formula and macro. Copying it is much quicker.
/** @type {Map<string, RegExp>} */
const patterns = new Map();
globalThis.RegExp = new Proxy(RegExp, {
  construct(Plain, [source, flags]) {
    const key = `${flags}/${source}`;
    const pattern = patterns.get(key) ?? new Plain(source, flags);
    patterns.set(key, pattern);
    return new Plain(pattern);
  },
});

// KaTeX counts macro expansions, but one expansion can double a formula, so count tokens as well.
katex.renderToString('\\probe', {
  macros: {
    '\\probe': (/** @type {object} */ expander) => {
      const methods = Object.getPrototypeOf(expander);
      const push = methods.pushTokens;
      methods.pushTokens = function (/** @type {unknown[]} */ tokens) {
        tokensLeft -= tokens.length;
        if (tokensLeft < 0) throw new Error('Too many expansions');
        push.call(this, tokens);
      };
      return '';
    },
  },
});

/**
 * @param {string} tex
 * @param {boolean} displayMode
 * @param {string} shared the site's macros as JSON, if it has any
 * @returns {string}
 */
export function typeset(tex, displayMode, shared) {
  tokensLeft = MAX_TOKENS;
  try {
    return katex.renderToString(tex, {
      displayMode,
      maxExpand: MAX_EXPANSIONS,
      maxSize: 50,
      macros: { '\\M': '\\htmlClass{measure}{M}', '\\mbox': '\\text{#1}', ...JSON.parse(shared || '{}') },
      strict: (/** @type {string} */ code) => (HARMLESS.includes(code) ? 'ignore' : 'error'),
      trust: (/** @type {{command: string, class?: string}} */ use) => {
        if (use.class !== 'measure') throw new Error(`${use.command} is not allowed in a formula`);
        return true;
      },
    }).replace('<span class="katex">', '<span class="katex" translate="no">');
  } catch (caught) {
    const error = /** @type {Error & {rawMessage?: string, position?: number}} */ (caught);
    return JSON.stringify({ problem: error.rawMessage ?? error.message, at: error.position ?? 0 });
  }
}
