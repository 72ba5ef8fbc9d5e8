title: The example from the rules
about: The opening that [explains the rules](../index.md).
piles: 1, 2, 3
moves:
  - {pile: 2, take: 1}
  - {pile: 2, take: 1}
max_moves: 2
