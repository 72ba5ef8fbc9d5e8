piles: 2, 3
