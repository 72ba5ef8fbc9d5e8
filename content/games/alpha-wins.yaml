title: A win for Alpha
about: >
  The nim-sum starts at `=alpha-wins.nim_sum`, so the first move can bring it to 0.
  After that, nothing that Beta tries can help.
piles: 3, 4, 5
beta: largest
expect: {perfect_winner: Alpha}
