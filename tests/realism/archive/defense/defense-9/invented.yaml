description: A rush of 4, with 2 in man and 2 in zones
family: blitz
tags: [invented]
players:
  S2: [zone: {at: [5, 10], radius: 7}]
  S3: [{cover: R1, cushion: 1.5}]
  S1: [{cover: L2, cushion: 2}]
  DL2:
    - {step: [2, -2.5], timeout: 0.3}
    - zone: {at: [1.5, 0], radius: 3.5}
  LB: [rush: -6]
  OL: [rush: -5]
  DL1: [rush: 0.5]
  CB: [rush: -1]
