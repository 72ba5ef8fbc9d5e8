piles: 1..4
factor: 3
alpha: largest
