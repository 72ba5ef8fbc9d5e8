# To change the year, change piles. The chapters and the game hasty follow.
title: The puzzle itself
about: |
  The real position. [The answer](../answer.md) explains why `=this.perfect_winner` can force a win.
  <!-- if: this.slip = 0 -->This is perfect play on both sides, since `=this.perfect_loser` never has a win to throw away.<!-- endif -->
piles: 1..2015
favourite: perfect
underdog: largest
expect: this.piles = 1..this.p; this.p >= 4
