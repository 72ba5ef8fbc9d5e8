title: A first game
about: |
  The position on [the front page](../index.md). Whoever moves first can win it.
  <!-- expect: first.perfect_winner = Alpha -->
piles: 1, 2, 2
