description: A rush of 3, with 4 in man and 1 in zones
family: man
tags: [invented]
players:
  CB1: [{cover: nearest, cushion: 1.5}]
  S3: [{cover: R1, cushion: 0}]
  S2: [zone: {at: [0, 5.5], radius: 3}]
  CB2:
    - {step: [4, -1], timeout: 1.3}
    - {cover: R2, cushion: 1}
  TE1: [rush: 0]
  S1: [rush: 0]
  TE2: [rush: 1.5]
  CB3: [{cover: R2, cushion: 2.5}]
