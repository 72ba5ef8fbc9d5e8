title: When piles triple
about: |
  The nim-sum is `=tripling.nim_sum`, which would be a win for Alpha if piles doubled.
  Here [they triple](../beyond.md#what-if-piles-tripled), and Alpha has no winning move.
  <!-- expect: tripling.factor = 3; tripling.nim_sum != 0; tripling.perfect_winner = Beta -->
piles: 1..4
factor: 3
alpha: largest
