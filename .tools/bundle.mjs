// Rebuilds static/third_party from the versions pinned in package-lock.json: npm run bundle
import { buildSync } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';

const modules = path.join(import.meta.dirname, 'node_modules');
const out = path.join(import.meta.dirname, '../static/third_party');

/** @type {(name: string) => string} */
const read = (name) => fs.readFileSync(path.join(modules, name), 'utf8').replaceAll('\r\n', '\n');
/** @type {(from: string, to: string) => void} */
const copy = (from, to) => fs.cpSync(path.join(modules, from), path.join(out, to));

fs.rmSync(out, { recursive: true, force: true });

buildSync({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['echarts.mjs'],
  outfile: path.join(out, 'echarts/echarts.min.js'),
  tsconfigRaw: {}, // ours is for the type checker, and must not change the bundle
  bundle: true,
  minify: true,
  format: 'iife',
  globalName: 'echarts',
  target: 'es2020',
  legalComments: 'none',
  banner: { js: '/*! Apache ECharts (Apache-2.0), ZRender (BSD-3-Clause), tslib (0BSD): see NOTICES.txt */' },
});

copy('katex/dist/katex.min.js', 'katex/katex.min.js');
// Every current browser reads woff2, so the two older formats stay behind.
const css = read('katex/dist/katex.min.css').replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, '');
fs.writeFileSync(path.join(out, 'katex/katex.min.css'), css);
for (const [, font] of css.matchAll(/url\(([^)]+)\)/g)) copy(`katex/dist/${font}`, `katex/${font}`);

const faces = {
  'source-serif-4': ['400-normal', '400-italic', '600-normal'],
  'source-sans-3': ['400-normal', '600-normal'],
};
for (const [family, styles] of Object.entries(faces)) {
  for (const style of styles) {
    copy(`@fontsource/${family}/files/${family}-latin-${style}.woff2`, `fonts/${family}-${style}.woff2`);
  }
}

const licences = {
  echarts: ['NOTICE', 'LICENSE', 'licenses/LICENSE-d3'],
  zrender: ['LICENSE'],
  tslib: ['LICENSE.txt'],
  katex: ['LICENSE'],
  '@fontsource/source-serif-4': ['LICENSE'],
  '@fontsource/source-sans-3': ['LICENSE'],
};
const notices = Object.entries(licences).map(([name, files]) => {
  const { version } = JSON.parse(read(`${name}/package.json`));
  const rule = '='.repeat(72);
  return [`${rule}\n${name} ${version}\n${rule}`, ...files.map((file) => read(`${name}/${file}`).trim())].join('\n\n');
});
notices.push(`The KaTeX fonts are copyright (c) 2009-2010 Design Science, Inc. and (c) 2014-2018 Khan Academy,
with Reserved Font Names, under the SIL Open Font License, Version 1.1, whose text is above.`);
fs.writeFileSync(path.join(out, 'NOTICES.txt'), `This site includes the following software and fonts.\n\n${notices.join('\n\n')}\n`);
