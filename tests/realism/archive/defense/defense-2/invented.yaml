description: A rush of 3, with 4 in man and 1 in zones
family: man
tags: [invented]
players:
  CB1: [{cover: L2, cushion: 1}]
  WR: [{cover: L2, cushion: 2}]
  RB: [zone: {at: [7.5, 18], radius: 20}]
  S1: [{cover: R2, cushion: 0.5}]
  S2: [rush: -2]
  LB: [rush: 0]
  CB2: [{cover: nearest, cushion: 0.5}]
  DL: [rush: -2]
