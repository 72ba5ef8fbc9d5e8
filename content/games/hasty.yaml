title: The puzzle, played badly
about: >
  Every move empties a pile, so this is as short as the game can be.
  Beta starts with a forced win and throws it away.
piles: 1..2015
alpha: largest
beta: largest
expect: {perfect_winner: Beta, winner: Alpha}
