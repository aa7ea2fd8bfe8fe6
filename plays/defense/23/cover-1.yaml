description: Man under one deep safety, with a linebacker in the hole
family: man
players:
  LE:
    - step: [1, -0.7]
      timeout: 0.3
    - rush: -2
  RE:
    - step: [1, -0.7]
      timeout: 0.3
    - rush: 2
  LLB: [cover: L2]
  MLB: [zone: hole]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  FS: [zone: deep-middle]
