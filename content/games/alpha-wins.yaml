title: Alpha has the advantage
piles: 3, 4, 5
beta: largest
expect: {perfect_winner: Alpha}
