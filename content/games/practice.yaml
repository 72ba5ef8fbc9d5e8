title: A position to practise on
about: |
  A winning move from [an exercise](../nim-sum.md#practice), and the play that follows it.
  <!-- expect: practice.pile@1 = practice.winning_pile; practice.take@1 = practice.winning_take; practice.moves > 1 -->
piles: 5, 6, 9
beta: smallest
