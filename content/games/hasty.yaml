title: The puzzle, played again
about: |
  <!-- if: this.winner = this.perfect_loser -->
  Being able to force a win is not the same as winning. One careless move can throw it away.
  <!-- endif -->
piles: =puzzle.piles
alpha: largest
beta: largest
expect: this.piles = puzzle.piles
