title: A longest game
about: |
  Both players dawdle as much as the rules allow.
  [No game from these piles is longer](../beyond.md#how-long-can-it-last).
  <!-- expect: longest.moves = longest.longest -->
piles: 1, 2, 3
alpha: slowest
beta: slowest
