// Draws three lost positions: two equal piles, some equal pairs, and the same bundles stacked so that the pairs are hidden.
import * as Words from '../words.js';

const STONE = 20; // This is the room for one stone, and the other lengths are in the same units.
const PAD = 3;
const PILE = 34;
const GAP = 3;
const LABEL = 22;

/** @type {(pile: number) => number[]} */
const bundlesOf = (pile) => [4, 2, 1].filter((size) => pile & size);

/** @type {(size: number) => number} */
const tallness = (size) => size * STONE + 2 * PAD;

/** @type {(piles: number[]) => {size: number, x: number, y: number}[]} Each bundle has its middle at x and y, measured up from the floor. */
const place = (piles) => piles.flatMap((pile, i) => {
  let floor = 0;
  return bundlesOf(pile).map((size) => {
    const y = floor + tallness(size) / 2;
    floor += tallness(size) + GAP;
    return { size, x: (i + 0.5) * PILE, y };
  });
});

/** @type {(piles: number[], height: number, told: string) => string} */
function frame(piles, height, told) {
  const bundles = place(piles).sort((a, b) => a.size - b.size);
  // Bundles of a size are now neighbours in the list. A tie bends up, to clear any lower pile on its way.
  const ties = bundles.filter((_, i) => i % 2 === 0).map((from, pair) => {
    const to = bundles[2 * pair + 1];
    const [low, high] = from.y < to.y ? [from, to] : [to, from];
    return `<path d="M${low.x} ${-low.y}Q${low.x} ${-high.y} ${high.x} ${-high.y}"/>`;
  });
  const drawn = bundles.map(({ size, x, y }) => {
    const stones = Array.from({ length: size }, (_, i) => `<circle cx="${x}" cy="${(i - (size - 1) / 2) * STONE - y}" r="${0.4 * STONE}"/>`);
    const [width, tall] = [tallness(1), tallness(size)];
    return `<rect x="${x - width / 2}" y="${-y - tall / 2}" width="${width}" height="${tall}" rx="${width / 2}"/>${stones.join('')}`;
  });
  const sizes = piles.map((pile, i) => `<text x="${(i + 0.5) * PILE}" y="${LABEL - 4}">${pile}</text>`);
  const label = Words.disguise.label(piles.map(bundlesOf));
  return `<div style="--piles:${piles.length}"><svg viewBox="0 ${-height} ${piles.length * PILE} ${height + LABEL}" role="img" aria-label="${label}">` +
    `${ties.join('')}${drawn.join('')}${sizes.join('')}</svg><p>${told}</p></div>`;
}

/** @type {(all: number[]) => string} The piles have nim-sum 0, and none has more than 7 stones. */
export function draw(all) {
  const piles = all.filter(Boolean);
  const apart = piles.flatMap(bundlesOf).sort((a, b) => a - b);
  const height = Math.max(...place(piles).map(({ size, y }) => y + tallness(size) / 2)) + 2;
  const words = Words.disguise;
  return `<div class="disguise">${frame(apart.slice(-2), height, words.twins)}` +
    `${frame(apart, height, words.pairs)}${frame(piles, height, words.hidden)}</div>`;
}
