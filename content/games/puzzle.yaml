title: The puzzle itself
about: >
  The real position, played to the last stone. Alpha is impatient and Beta is perfect;
  [the answer](../answer.md) explains why Alpha could have done no better.
piles: 1..2015
alpha: largest
beta: perfect
expect:
  perfect_winner: Beta
  winner: Beta
