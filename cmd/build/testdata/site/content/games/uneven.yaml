piles: 3, 4, 5
beta: largest
