description: A rush of 2, with 2 in man and 2 in zones
family: run-stop
tags: [invented]
players:
  CB:
    - fit: [-10, -1]
    - {cover: L1, cushion: 3}
  WR: [zone: {at: [0, 18.5], radius: 11, deep: true}]
  LB: [zone: {at: [-16, 9], radius: 4}]
  S3:
    - {step: [-1, -1.5], timeout: 0.4}
    - {cover: R2, cushion: 1}
  S2:
    - fit: [2, 1.5]
    - spy
  S1: [rush: 0]
  DL: [rush: 8]
  S4:
    - line-up: 7
    - spy
