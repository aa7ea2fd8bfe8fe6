description: A rush of 5, with 1 in man and 1 in zones
family: blitz
tags: [invented]
players:
  S1: [rush: 0]
  S2: [{cover: L2, cushion: 0}]
  DL1:
    - fit: [3, 4.5]
    - rush: -5
  S3: [zone: {at: [2, 18], radius: 8.5}]
  LB2: [spy]
  S4: [rush: 3]
  DL2: [rush: 0]
  LB1: [rush: 1]
