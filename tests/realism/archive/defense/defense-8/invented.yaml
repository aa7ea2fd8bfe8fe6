description: A rush of 4, with 3 in man and 1 in zones
family: blitz
tags: [invented]
players:
  DL1: [rush: -0.5]
  S: [{cover: R1, cushion: 2}]
  CB1: [zone: {at: [-11, 10.5], radius: 10.5, deep: true}]
  LB1: [{cover: R2, cushion: 5}]
  LB3: [rush: -0.5]
  CB2:
    - fit: [-3, 0.5]
    - rush: -7
  DL2: [rush: 0]
  LB2: [{cover: nearest, cushion: 0}]
