description: A rush of 1, with 4 in man and 2 in zones
family: man
tags: [invented]
players:
  S: [zone: {at: [-7.5, 26], radius: 11, deep: true}]
  DL: [zone: {at: [-2.5, 4], radius: 2.5}]
  CB1: [{cover: L2, cushion: 1.5}]
  CB3:
    - line-up: 12
    - {cover: R2, cushion: 0.5}
  LB1: [rush: -1.5]
  LB2: [{cover: R1, cushion: 1}]
  CB2:
    - fit: [1, 1.5]
    - {cover: L2, cushion: 1}
  CB4: [pursue]
