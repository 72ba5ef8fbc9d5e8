// Each figure as the build drew it, before a script or a reader changed it. That is what prints, and what a citation shows.

const changing = [...document.querySelectorAll('figure')].filter((figure) => figure.querySelector('[data-part="game"], details'));
const stills = new Map(changing.map((figure) => [/** @type {Element} */ (figure), /** @type {Element} */ (figure.cloneNode(true))]));

/** @type {(element: Element) => Element} */
export const of = (element) => stills.get(element) ?? element;

/** @type {Element[] | undefined} while the page is being printed, the folds that were opened for it */
let opened;

/** @param {boolean} printing */
function print(printing) {
  if (printing === Boolean(opened)) return;
  for (const [figure, still] of stills) {
    figure.toggleAttribute('hidden', printing);
    if (printing) figure.before(still);
    else still.remove();
  }
  const folds = opened ?? [...document.querySelectorAll('article details:not([open], figure :not(.typed))')];
  for (const fold of folds) fold.toggleAttribute('open', printing);
  opened = printing ? folds : undefined;
}

// Not every way of printing sends both signs, and the second can flicker in the course of the first.
const paper = matchMedia('print');
let announced = false;
addEventListener('beforeprint', () => print((announced = true)));
addEventListener('afterprint', () => print((announced = false)));
paper.addEventListener('change', () => print(announced || paper.matches));
