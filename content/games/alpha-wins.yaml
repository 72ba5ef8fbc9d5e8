title: A win for Alpha
about: |
  <!-- expect: alpha-wins.winner = Alpha -->
  The nim-sum starts at `=alpha-wins.nim_sum`, so the first move can bring it to 0.
  If Alpha keeps it there, nothing that Beta tries can help.
  <!-- expect: alpha-wins.nim_sum != 0; alpha-wins.factor = 2 -->
piles: 3, 4, 5
beta: largest
