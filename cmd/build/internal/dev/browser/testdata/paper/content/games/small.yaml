piles: 1, 2
