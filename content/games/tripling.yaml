title: When piles triple
about: >
  The nim-sum is `=tripling.nim_sum`, which would be a win for Alpha if piles doubled.
  Here [they triple](../beyond.md#what-if-piles-tripled), and Alpha has no winning move.
piles: 1..4
factor: 3
alpha: largest
expect: {perfect_winner: Beta}
