title: The puzzle itself
about: |
  The real position, played to the last stone. Alpha is impatient and Beta is perfect;
  [the answer](../answer.md) explains why Alpha could have done no better.
  <!-- expect: puzzle.perfect_winner = Beta; puzzle.winner = Beta -->
  <!-- expect: puzzle.moves <= 2 * puzzle.p; puzzle.beta = perfect; puzzle.scripted = 0 -->
piles: 1..2015
alpha: largest
beta: perfect
