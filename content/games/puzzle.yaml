# To change the year, or set any other position, change piles. The whole site follows.
title: The puzzle itself
about: |
  The real position. [The answer](../answer.md) explains why `=this.perfect_winner` can force a win.
  <!-- if: this.slip = 0; this.winner = this.perfect_winner -->This is perfect play on both sides, since `=this.perfect_loser` never has a win to throw away.<!-- endif -->
piles: 1..2015
favourite: perfect
underdog: largest
expect: this.p > 1
