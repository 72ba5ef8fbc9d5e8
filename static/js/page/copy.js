// Copying a formula gives it once and on one line, as in 2^p ⋅ n. Left alone, a browser gives a symbol to a line.

/** @type {Record<string, string[]>} the signs between an element's parts */
const SIGNS = { msup: ['^'], msub: ['_'], msubsup: ['_', '^'], munder: ['_'], mover: ['^'], munderover: ['_', '^'], mfrac: ['/'] };

/** @type {(text: string) => string} */
const grouped = (text) => (/^(?:[\p{L}\d,.]+|.|\(.*\))$/u.test(text.trim()) && !/\).*\(/.test(text) ? text.trim() : `(${text.trim()})`);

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
  if (name === 'msqrt') return `√${grouped(parts.join(''))}`;
  if (name === 'mroot') return `${grouped(parts[0])}^(1/${parts[1]})`;
  if (element.getAttribute('linethickness') === '0px') return parts.join(' choose ');
  if (element.hasAttribute('accent')) return parts.join('');
  if (name in SIGNS) return parts.map((part, i) => (SIGNS[name][i - 1] ?? '') + grouped(part)).join('');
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
  if (formulas.length === 0) return;
  for (const formula of formulas) formula.replaceWith(spell(formula.querySelector('math') ?? formula).replace(/\s+/g, ' ').trim());
  document.body.append(copy); // only what is laid out has its line breaks
  event.clipboardData.setData('text/plain', copy.innerText);
  copy.remove();
  event.clipboardData.setData('text/html', copy.innerHTML);
  event.preventDefault();
});
