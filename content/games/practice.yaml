title: A position to practise on
about: The winning move from [an exercise](../nim-sum.md#the-winning-strategy), and the game that follows it.
piles: 5, 6, 9
beta: smallest
