title: A position that Alpha can win
piles: 3, 4, 5
beta: largest
expect: {perfect_winner: Alpha}
