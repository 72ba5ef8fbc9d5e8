title: A second game
piles: 1, 2, 3
