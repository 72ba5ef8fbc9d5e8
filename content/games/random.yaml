# These piles are also the lesson on bundles in nim-sum.md, and are drawn in play.md.
title: With or without a plan
about: The measure falls whatever the players do. That never depended on good play.
piles: 3, 9, 12
alpha: random
beta: random
seed: 7
