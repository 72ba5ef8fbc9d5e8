title: A game to map
about: |
  The [Grundy value](../beyond.md#same-winners-different-game) of this position is `=this.grundy`.
piles: 1, 2
