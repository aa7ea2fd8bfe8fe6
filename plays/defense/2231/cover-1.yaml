description: Man under one deep safety, with the nickel in the hole
family: man
players:
  LE:
    - step: [-1, -0.7]
      timeout: 0.3
    - rush: -2
  RE:
    - step: [-1, -0.7]
      timeout: 0.3
    - rush: 2
  LLB: [cover: L2]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 2
  NB:
    - step: [0, 1]
      timeout: 0.3
    - zone: hole
  RCB:
    - cover: R1
      cushion: 2
  FS: [zone: deep-middle]
