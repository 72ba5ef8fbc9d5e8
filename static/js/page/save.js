// Saves a game's plot as SVG and its moves as CSV. Both are made when asked for, so they weigh nothing till then.
/* global echarts */
import * as Library from '../plot/library.js';
import { Plot } from '../plot/plot.js';
import { Game } from '../rules.js';
import * as Rules from '../rules.js';
import * as Figures from './figures.js';
/** @import { PlotOption } from '../plot/plot.js' */

/**
 * The same bytes as the trace command writes.
 * @type {(record: Game) => string[]}
 */
function trace({ start, factor, turns }) {
  const game = new Game(start, factor);
  const shifts = Number.isInteger(Math.log2(factor));
  let sum = Rules.nimSum(start);
  const position = () => `${game.p},${game.stones(game.measure)},${sum},${game.measure}\n`;
  const rows = ['move,player,pile,take,exploded,p,n,nim_sum,measure\n', `0,,,,,${position()}`];
  for (const { number, pile, take, exploded } of turns) {
    const size = game.size(pile);
    game.play({ pile, take });
    sum ^= size ^ (size - take);
    if (exploded) sum = shifts ? sum * BigInt(factor) : Rules.nimSum(game.piles());
    rows.push(`${number},${number % 2 ? 'Alpha' : 'Beta'},${pile + 1},${take},${exploded},${position()}`);
  }
  return rows;
}

/**
 * Puts the light scheme's colours in place of the page's variables.
 * @type {(svg: string) => string}
 */
function withRealColours(svg) {
  const probe = document.body.appendChild(document.createElement('span'));
  document.documentElement.toggleAttribute('data-light', true);
  const coloured = svg.replace(/var\(--[\w-]+\)/g, (variable) => {
    probe.style.color = variable;
    return getComputedStyle(probe).color;
  });
  document.documentElement.removeAttribute('data-light');
  probe.remove();
  return coloured;
}

/**
 * The plot as the reader has it, with the words that stand around it on the page.
 * @type {(plot: Plot, title: string) => string}
 */
function picture(plot, title) {
  const [width, margin, heading, footing] = [800, 16, 48, 34];
  plot.start();
  const height = parseInt(plot.element.style.getPropertyValue('--height'));
  const option = /** @type {PlotOption} */ (/** @type {unknown} */ (plot.chart?.getOption()));
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width, height });
  chart.setOption({ ...option, dataZoom: [], xAxis: option.xAxis.map((axis) => ({ ...axis, min: plot.from, max: plot.to })) });
  const drawn = chart.renderToSVGString();
  chart.dispose();

  /** @type {(words: string) => string} */
  const escaped = (words) => new XMLSerializer().serializeToString(new Text(words));
  /** @type {(words: string, y: number, style: string) => string} */
  const text = (words, y, style) => `<text y="${y}" ${style}>${escaped(words)}</text>`;
  const titles = [...plot.element.querySelectorAll('p')].filter((p) => p.matches('.title'));
  const keys = [...plot.element.nextElementSibling?.children ?? []].filter((key) => key instanceof HTMLElement).filter((key) => !key.matches('.handling, [hidden]'));
  const legend = keys.map((key) => {
    const words = escaped(key.innerText.trim());
    if (key.querySelector('.diamond')) return `<tspan fill="var(--explosion)">◆</tspan> ${words}`;
    return key.matches('.alpha, .beta') ? `<tspan fill="var(--${key.className})">${words}</tspan>` : words;
  });
  const [across, down] = [width + 2 * margin, heading + height + footing];
  return withRealColours([
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}"`,
    ` font-family="'Source Sans 3', sans-serif" fill="var(--ink)">`,
    `<title>${escaped(title)}</title><desc>${escaped(plot.element.getAttribute('aria-label') ?? '')}</desc>`,
    `<rect width="100%" height="100%" fill="var(--paper)"/><g transform="translate(${margin} ${heading})">`,
    text(title, -16, 'font-size="20" font-weight="600"'),
    drawn,
    ...titles.map((p) => text(p.innerText, p.offsetTop + 16, 'font-size="15"')),
    `<text x="${width / 2}" y="${height + 16}" text-anchor="middle" font-size="14" fill="var(--muted)">${legend.join(' · ')}</text>`,
    '</g></svg>\n',
  ].join(''));
}

/** @type {(name: string, type: string, parts: string[]) => void} */
function save(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

for (const button of document.querySelectorAll('button[data-save]')) {
  const { save: kind, name, title = '' } = /** @type {HTMLElement} */ (button).dataset;
  button.addEventListener('click', () => {
    // The game's own replay comes after any in its description.
    const figure = [...button.closest('article')?.querySelectorAll('figure.kind-replay') ?? []].at(-1);
    const plot = figure && Plot.of.get(figure);
    if (!plot) return;
    if (kind === 'csv') save(`${name}.csv`, 'text/csv', trace(Figures.game(figure)));
    else Library.load().then(() => save(`${name}.svg`, 'image/svg+xml', [picture(plot, title)]));
  });
}
