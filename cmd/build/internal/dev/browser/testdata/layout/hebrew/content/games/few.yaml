piles: 1, 2, 3
