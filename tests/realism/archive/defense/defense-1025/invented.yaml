description: A rush of 4, with 3 in man and 1 in zones
family: blitz
tags: [invented]
players:
  CB1:
    - line-up: 11
    - {cover: L2, cushion: 2, leverage: under}
  CB2:
    - fit: [7.5, 5.5]
    - zone: {at: [5.5, 17], radius: 5.5}
  DL2: [rush: 4]
  S1: [{cover: R2, cushion: 2.5}]
  LB: [rush: -1.5]
  DL1: [rush: -3]
  OL: [rush: 1]
  S2:
    - fit: [3, 1.5]
    - {cover: R2, cushion: 1.5}
