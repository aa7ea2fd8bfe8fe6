description: A rush of 2, with 4 in man and 1 in zones
family: run-stop
tags: [invented]
players:
  S2: [zone: {at: [-8, 0.5], radius: 6}]
  CB3:
    - fit: [-1, 2]
    - {cover: R1, cushion: 1}
  CB1:
    - {step: [2.5, 3], timeout: 0.3}
    - {cover: R3, cushion: 1.5}
  CB2:
    - fit: [0, 0.5]
    - {cover: R2, cushion: 2}
  DL1: [rush: 4.5]
  S1: [{cover: nearest, cushion: 1.5, leverage: inside}]
  DL2:
    - fit: [2, -1]
    - rush: -4.5
  S3: [pursue]
