title: A position to beat a friend on
piles: 3, 5, 9
beta: smallest
