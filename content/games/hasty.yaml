title: The puzzle, played again
about: Being able to force a win is not the same as winning.
piles: =puzzle.piles
alpha: largest
beta: largest
expect: this.piles = puzzle.piles
