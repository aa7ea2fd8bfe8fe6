description: Man under one deep safety
family: man
players:
  LE:
    - step: [-1, -0.7]
      timeout: 0.3
    - rush: -2
  NT:
    - step: [-1, -0.7]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.7]
      timeout: 0.3
    - rush: 2
  MLB: [cover: L2]
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  LS: [zone: deep-middle]
  RS: [cover: R2]
