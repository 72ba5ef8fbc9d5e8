title: The rules by example
piles: =small.piles
moves:
  - {pile: 2, take: 1}
  - {pile: 2, take: all}
max_moves: 2
