title: A position to practise on
piles: 5, 6, 9
beta: smallest
