title: Why the base is 2
about: |
  When piles double, removing a tiny pile beside large ones nearly doubles the stones.
  That is [why the measure needs the base 2](../beyond.md#why-2).
  <!-- if: this.moves > 0; this.p@1 < this.p -->Here the first move turns `=this.n` into `=this.n@1`.<!-- endif -->
piles: 1, 10, 11
alpha: smallest
