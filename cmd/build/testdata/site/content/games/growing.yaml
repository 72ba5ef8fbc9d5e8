piles: 1..11
alpha: smallest
