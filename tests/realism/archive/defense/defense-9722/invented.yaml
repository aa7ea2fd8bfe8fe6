description: A rush of 4, with 4 in man and 0 in zones
family: blitz
tags: [invented]
players:
  S1: [{cover: L1, cushion: 2}]
  CB: [{cover: L3, cushion: 3.5, leverage: under}]
  S3: [{cover: L2, cushion: 2.5}]
  S2: [{cover: R2, cushion: 5}]
  LB1: [rush: -0.5]
  DL1: [rush: -0.5]
  LB2: [rush: 0]
  DL2: [rush: -1.5]
