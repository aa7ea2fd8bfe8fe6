description: A rush of 4, with 3 in man and 1 in zones
family: blitz
tags: [invented]
players:
  CB2: [{cover: nearest, cushion: 2}]
  CB4: [{cover: R1, cushion: 1.5}]
  DL: [rush: 5]
  LB3: [zone: {at: [2.5, 8.5], radius: 17}]
  LB1: [rush: 0]
  CB1: [rush: 1]
  LB2: [rush: 0]
  CB3:
    - fit: [3.5, 2]
    - {cover: L2, cushion: 3.5}
