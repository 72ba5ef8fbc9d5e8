// Tells the style sheets how wide a formula is that cannot wrap, so that it scrolls on a screen and shrinks on paper.

const NARROWEST_LINE = 12; // in ems

/** @type {(formula: HTMLElement) => number} */
function emsOf(formula) {
  const width = formula.querySelector('.katex-html')?.getBoundingClientRect().width ?? 0;
  return width / parseFloat(getComputedStyle(formula).fontSize);
}

function measure() {
  const formulas = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.katex:not([hidden] *)'))];
  document.documentElement.classList.add('measuring');
  const ems = formulas.map(emsOf);
  document.documentElement.classList.remove('measuring');
  formulas.forEach((formula, i) => {
    if (ems[i] <= NARROWEST_LINE) return;
    formula.classList.add('rigid');
    formula.style.setProperty('--ems', String(ems[i]));
  });
  markScrolling();
}

// What scrolls must be in reach of the keyboard.
function markScrolling() {
  const boxes = [...document.querySelectorAll('.rigid:not([hidden] *)')].map((formula) => formula.closest('.katex-display') ?? formula);
  const scrolling = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  for (const box of boxes) {
    if (scrolling.includes(box)) box.setAttribute('tabindex', '0');
    else box.removeAttribute('tabindex');
  }
}

measure();
document.fonts.ready.then(measure);
addEventListener('toggle', measure, true); // a folded formula may have had no width
addEventListener('beforeprint', measure);
addEventListener('resize', markScrolling);
