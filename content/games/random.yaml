title: A random game
about: |
  Neither player has a plan. The measure falls anyway, because that never depended on good play.
  <!-- expect: random.alpha = random; random.beta = random; random.scripted = 0; random.moves > 1 -->
piles: 3, 9, 12
alpha: random
beta: random
seed: 7
