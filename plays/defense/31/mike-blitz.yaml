description: The linebacker comes up the middle, with soft man under one deep safety
family: blitz
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  NT:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -1
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  MLB: [rush: 1]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - cover: L1
      cushion: 3
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - cover: R1
      cushion: 3
  LS:
    - cover: L2
      cushion: 3
  RS: [zone: deep-middle]
