title: A small perfect game
about: >
  Neither player makes a mistake. The one who is losing drags the game out a stone at a time,
  and the other [keeps the nim-sum at 0](../nim-sum.md).
piles: 1, 2, 3
