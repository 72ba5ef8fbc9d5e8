title: One small pile
about: >
  Removing a tiny pile beside large ones nearly doubles the stones. Positions like this one defeat
  [the simpler measures](../termination.md#three-that-fail).
piles: 1, 10, 11
alpha: smallest
