title: Why the base is 2
about: |
  <!-- if: this.factor = 2; this.moves > 0; 10 * this.n@1 > 17 * this.n -->
  The first move removes a small pile beside large ones, and nearly doubles the stones, from `=this.n` to `=this.n@1`.
  That is [why the measure needs the base 2](../beyond.md#why-2).
  <!-- else -->
  The more an explosion can multiply the stones, [the larger the base of the measure has to be](../beyond.md#why-2).
  <!-- endif -->
piles: 1, 10, 11
alpha: smallest
