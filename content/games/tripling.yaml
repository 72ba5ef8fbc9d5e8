title: When piles triple
about: |
  [The game still ends](../beyond.md#what-if-piles-tripled), but the nim-sum may name the wrong winner.
piles: 1..4
factor: 3
alpha: largest
expect: {factor: 3}
