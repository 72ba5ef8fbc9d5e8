piles: 1..2015
alpha: largest
