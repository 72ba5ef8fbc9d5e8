title: A small pile goes first
about: |
  Removing a tiny pile beside large ones nearly doubles the stones. Positions like this one are
  [why the measure needs the base 2](../termination.md#why-2).
  <!-- expect: lopsided.factor = 2; 4 * lopsided.n@1 >= 7 * lopsided.n -->
  <!-- expect: 2 * lopsided.take@1 * lopsided.p <= lopsided.n -->
piles: 1, 10, 11
alpha: smallest
