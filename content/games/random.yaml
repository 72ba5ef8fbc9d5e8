title: A random game
about: >
  Neither player has a plan. The nim-sum wanders, and the measure falls anyway,
  because that never depended on good play.
piles: 3, 9, 12
alpha: random
beta: random
seed: 7
