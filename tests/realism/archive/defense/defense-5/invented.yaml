description: A rush of 4, with 3 in man and 1 in zones
family: blitz
tags: [invented]
players:
  LB1: [zone: {at: [8.5, 22.5], radius: 19, deep: true}]
  S3: [{cover: nearest, cushion: 2}]
  S2: [{cover: L2, cushion: 2}]
  S1:
    - fit: [-9, 5.5]
    - {cover: L1, cushion: 2.5}
  DL: [rush: -1]
  LB2:
    - {step: [0, -3], timeout: 0.4}
    - rush: 1
  LB3:
    - fit: [4, -0.5]
    - rush: 0
  OL: [rush: 0.5]
