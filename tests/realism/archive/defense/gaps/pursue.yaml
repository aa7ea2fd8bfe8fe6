family: blitz
description: Four in the gaps chase the ball; four in man
players:
  LC:
  - {cover: L1, cushion: 1}
  RC:
  - {cover: R1, cushion: 1}
  L:
  - {cover: L2, cushion: 1}
  R:
  - {cover: R2, cushion: 1}
  D0: [pursue]
  D1: [pursue]
  D2: [pursue]
  D3: [pursue]
