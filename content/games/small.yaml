title: A small perfect game
about: |
  <!-- expect: small.n <= 100 -->
  Neither player makes a mistake. The one who is losing drags the game out a stone at a time,
  and the other [keeps the nim-sum at 0](../nim-sum.md).
  <!-- expect: small.alpha = perfect; small.beta = perfect; small.scripted = 0; small.factor = 2; small.moves > 1 -->
piles: 1, 2, 3
