description: A rush of 4, with 4 in man and 0 in zones
family: blitz
tags: [invented]
players:
  CB1: [{cover: L1, cushion: 0}]
  CB2:
    - fit: [6, 0]
    - {cover: R1, cushion: 1}
  S1: [{cover: L2, cushion: 1}]
  S2:
    - fit: [3, 5.5]
    - {cover: R2, cushion: 1.5}
  DL2: [rush: 1]
  DL3: [rush: 2]
  DL1: [rush: 0]
  LB: [rush: -3]
