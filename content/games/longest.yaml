title: How long can it last?
about: |
  [The longest game](../beyond.md#how-long-can-it-last) from these piles has `=this.longest moves`.
  <!-- if: this.moves = this.longest -->Here it is, and nobody is trying to win.<!-- else if: this.winner = unfinished -->Here is how a game begins.<!-- else -->This one is shorter.<!-- endif -->
piles: =small.piles
alpha: slowest
beta: slowest
