# The games statement and longest start from these piles too.
title: A small game
piles: 1, 2, 3
