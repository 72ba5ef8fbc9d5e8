// Copying a formula gives it once and on one line, as in 2^p ⋅ n. Left alone, a browser gives a symbol to a line,
// and outside a formula it runs an exponent into its base.

/** @type {Record<string, string[]>} the signs between an element's parts */
const SIGNS = { msup: ['^'], msub: ['_'], msubsup: ['_', '^'], munder: ['_'], mover: ['^'], munderover: ['_', '^'] };

const SINGLE = /^(?:\d[\d,.]*|.|\([^()]*\))$/u;
const PARTS_TERMS = /^[-−+=<>≤≥≠,.;]$/;

/** @type {(text: string) => string} */
const grouped = (text) => (SINGLE.test(text.trim()) ? text.trim() : `(${text.trim()})`);

/** @type {(neighbour: Element | null) => boolean} */
const isFactor = (neighbour) => Boolean(neighbour?.textContent?.trim()) && neighbour?.localName !== 'annotation' && !PARTS_TERMS.test(neighbour?.textContent ?? '');

/**
 * @param {Element} element of MathML
 * @returns {string}
 */
function spell(element) {
  const name = element.localName;
  const text = element.textContent ?? '';
  const parts = [...element.children].map(spell);
  if (name === 'annotation' || name === 'mphantom') return '';
  if (name === 'mspace') return ' ';
  if (name === 'mo' && element.previousElementSibling && /^[\p{Sm}⋅]$/u.test(text)) return ` ${text} `;
  if (name === 'mo' && text === ',') return ', ';
  if (parts.length === 0) return text.replace('\u2061', ' '); // which follows a function's name
  const apart = /^[\p{L}\d∑∏]/u.test(element.nextElementSibling?.textContent ?? '') ? ' ' : ''; // or what follows would seem to be inside
  if (name === 'msqrt') return `√${grouped(parts.join(''))}${apart}`;
  if (name === 'mroot') return `${grouped(parts[0])}^(1/${parts[1]})`;
  if (element.getAttribute('linethickness') === '0px') return parts.join(' choose ');
  if (element.hasAttribute('accent') || (name === 'msup' && /^′+$/.test(parts[1]))) return parts.join('');
  if (name === 'mfrac') {
    const fraction = parts.map(grouped).join('/');
    return isFactor(element.previousElementSibling) || isFactor(element.nextElementSibling) ? `(${fraction})` : fraction;
  }
  if (name in SIGNS) {
    const base = /^\p{L}+ ?$/u.test(parts[0]) ? parts[0].trim() : grouped(parts[0]);
    return base + SIGNS[name].map((sign, i) => sign + grouped(parts[i + 1])).join('') + apart;
  }
  return parts.join({ mtable: '; ', mtr: ' ' }[name] ?? '');
}

/** @type {(node: Node) => Element | null | undefined} */
const formulaAround = (node) => (node instanceof Element ? node : node.parentElement)?.closest('.katex');

addEventListener('copy', (event) => {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed || !event.clipboardData) return;
  const range = selection.getRangeAt(0).cloneRange();
  const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  const copy = document.createElement('div');
  copy.append(range.cloneContents());
  const formulas = copy.querySelectorAll('.katex');
  const exponents = copy.querySelectorAll('.power');
  if (formulas.length + exponents.length === 0) return;
  for (const exponent of exponents) exponent.prepend('^');
  for (const formula of formulas) formula.replaceWith(spell(formula.querySelector('math') ?? formula).replace(/\s+/g, ' ').trim());
  document.body.append(copy); // only what is laid out has its line breaks
  event.clipboardData.setData('text/plain', copy.innerText);
  copy.remove();
  event.preventDefault();
});

// A browser takes the boxes inside a formula for paragraphs of their own, so a triple click would stop at the first.
addEventListener('click', ({ detail, target }) => {
  const paragraph = detail === 3 && target instanceof Element && target.closest('p, li, figcaption, td, th, h1, h2, h3, h4, h5, h6');
  if (paragraph && paragraph.querySelector('.katex')) getSelection()?.selectAllChildren(paragraph);
});
