import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import globals from 'globals';
import browsers from './browsers.mjs';

export default [
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },

  // What the oldest browsers can run. Safari 16.0 has ES2023, but for two pieces of syntax.
  { files: ['**/*.js'], ...compat.configs['flat/recommended'], settings: { browsers, lintAllEsApis: true } },
  { files: ['**/*.js'], ...es.configs['flat/restrict-to-es2023'] },
  { files: ['**/*.js'], rules: { 'es-x/no-regexp-lookbehind-assertions': 'error', 'es-x/no-class-static-block': 'error' } },
];
