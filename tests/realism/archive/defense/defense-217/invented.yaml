description: A rush of 3, with 4 in man and 1 in zones
family: man
tags: [invented]
players:
  CB2: [{cover: L1, cushion: 7.5}]
  LB1: [zone: {at: [13, 7], radius: 17.5}]
  LB2:
    - {step: [0, 0], timeout: 0.2}
    - {cover: L2, cushion: 1}
  CB3:
    - fit: [-0.5, 0]
    - {cover: R2, cushion: 0.5}
  CB1: [{cover: L1, cushion: 1}]
  CB4: [rush: 0]
  DL: [rush: -1]
  LB3: [rush: -3.5]
