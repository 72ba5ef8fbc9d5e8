about: Two scripted moves, and no winner. [Play on](../index.md#a-game).
piles: 1, 2, 3
moves:
  - {pile: 2, take: 1}
  - {pile: 2, take: 1}
max_moves: 2
