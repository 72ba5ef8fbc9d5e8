title: A first game
piles: 1, 2, 2
