title: How long can it last?
about: |
  [The longest game](../beyond.md#how-long-can-it-last) from these piles has `=this.longest moves`.
piles: =small.piles
alpha: slowest
beta: slowest
