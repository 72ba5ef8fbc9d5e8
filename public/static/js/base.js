// The slider for the base b of b^p·n.
/* global Figures, Trial */

Figures.each('base', (figure) => {
  const game = Figures.once(() => Figures.game(figure));
  const tallies = Figures.once(() => {
    const { start, startMeasure, turns, factor } = game();
    /** @type {(p: number, measure: bigint) => Tally} */
    const tally = (p, measure) => ({ p, n: measure / BigInt(factor) ** BigInt(p) });
    return [
      tally(start.filter((size) => size > 0n).length, startMeasure),
      ...turns.map((turn) => tally(turn.p - Number(turn.exploded), turn.measure)),
    ];
  });

  const slider = Figures.part(figure, 'base');
  slider.addEventListener('input', () => {
    const base = Math.round(slider.valueAsNumber * 100);
    Figures.part(figure, 'value').textContent = (base / 100).toFixed(2);
    Figures.part(figure, 'trial').innerHTML = Trial.draw(tallies(), base);
    Figures.part(figure, 'verdict').innerHTML = Trial.verdict(tallies(), base, game().factor);
  });
});
