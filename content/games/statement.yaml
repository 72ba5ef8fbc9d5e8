title: The puzzle’s example
about: The opening that the puzzle uses to [explain the rules](../index.md).
piles: 1, 2, 3
moves:
  - {pile: 2, take: 1}
  - {pile: 2, take: 1}
max_moves: 2
