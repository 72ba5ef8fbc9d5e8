// The slider for the base b of b^p·n.
import * as Trial from '../draw/trial.js';
import * as Figures from '../page/figures.js';

Figures.each('base', (figure) => {
  const game = Figures.once(() => Figures.game(figure));
  const counts = Figures.once(() => {
    const played = game();
    return Array.from({ length: played.turns.length + 1 }, (_, move) => ({ p: played.pAfter(move), n: played.stonesAfter(move) }));
  });

  const slider = Figures.part(figure, 'base');
  function draw() {
    const base = Math.round(slider.valueAsNumber * 100);
    Figures.part(figure, 'value').textContent = (base / 100).toFixed(2);
    Figures.part(figure, 'trial').innerHTML = Trial.draw(counts(), base);
    Figures.part(figure, 'verdict').innerHTML = Trial.verdict(counts(), base, game().factor);
  }
  slider.addEventListener('input', draw);
  return { draw };
});
