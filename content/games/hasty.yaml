title: The puzzle, played badly
about: |
  <!-- expect: hasty.piles = puzzle.piles; hasty.factor = 2 -->
  Every move empties a pile, so this is as short as the game can be.
  Beta starts with a forced win and throws it away.
  <!-- expect: hasty.moves = hasty.p; hasty.perfect_winner = Beta; hasty.winner = Alpha -->
piles: =puzzle.piles
alpha: largest
beta: largest
