description: A rush of 5, with 1 in man and 2 in zones
family: blitz
tags: [invented]
players:
  S2:
    - fit: [5, -0.5]
    - zone: {at: [-3, 6], radius: 3.5}
  S4: [rush: 4.5]
  S1: [{cover: L2, cushion: 1}]
  S3: [zone: {at: [10.5, 5.5], radius: 2.5}]
  DL1: [rush: 2.5]
  S5:
    - fit: [5, 3.5]
    - rush: -8
  CB: [rush: -1]
  DL2: [rush: -8]
