description: A rush of 3, with 4 in man and 0 in zones
family: man
tags: [invented]
players:
  S2: [{cover: nearest, cushion: 2}]
  S1: [{cover: L1, cushion: 1.5}]
  CB1: [{cover: L2, cushion: 3.5}]
  CB2: [{cover: L2, cushion: 3}]
  DL2: [rush: 0.5]
  OL:
    - {step: [2, 0.5], timeout: 0.4}
    - rush: -5.5
  DL1: [rush: 0.5]
  DL3:
    - line-up: 10.5
    - pursue
