description: A rush of 2, with 5 in man and 1 in zones
family: man
tags: [invented]
players:
  CB2: [{cover: L1, cushion: 2.5}]
  S1: [zone: {at: [-2.5, 1], radius: 7.5}]
  S2: [{cover: L2, cushion: 1.5}]
  LB2: [{cover: R2, cushion: 2}]
  CB3: [{cover: R1, cushion: 3.5}]
  LB1:
    - line-up: 6
    - rush: 0
  CB1: [rush: -2.5]
  S3: [{cover: R2, cushion: 0, leverage: under}]
