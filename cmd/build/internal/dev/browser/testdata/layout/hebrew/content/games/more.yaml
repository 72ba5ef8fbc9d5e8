piles: 10, 20, 30, 40, 50, 60, 70
max_moves: 2
