description: A rush of 4, with 3 in man and 1 in zones
family: blitz
tags: [invented]
players:
  CB1: [{cover: R2, cushion: 2}]
  S2: [{cover: R1, cushion: 3.5}]
  LB: [zone: {at: [1.5, 4.5], radius: 25, deep: true}]
  S1:
    - fit: [-2.5, 3.5]
    - {cover: R2, cushion: 1, leverage: under}
  DL2: [rush: -3]
  CB2:
    - {step: [2, -0.5], timeout: 0.2}
    - rush: -8
  DL3:
    - fit: [1.5, 1.5]
    - rush: -3
  DL1: [rush: 4]
