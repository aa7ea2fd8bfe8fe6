description: A rush of 3, with 5 in man and 0 in zones
family: man
tags: [invented]
players:
  CB1: [{cover: L1, cushion: 1.5}]
  CB3: [{cover: R1, cushion: 2}]
  LB:
    - fit: [0, 0.5]
    - {cover: L2, cushion: 1.5}
  CB2: [{cover: R2, cushion: 2.5}]
  DL1: [rush: 6]
  DL2: [rush: 0]
  DL3: [rush: 0]
  S: [{cover: R2, cushion: 2}]
