title: Two piles
about: |
  <!-- expect: pair.p = 2 -->
  The [Grundy value](../beyond.md#same-winners-different-game) of this position is `=pair.grundy`,
  and its nim-sum is `=pair.nim_sum`.
piles: 1, 2
