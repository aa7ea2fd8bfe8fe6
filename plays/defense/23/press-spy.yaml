description: Tight man under one deep safety, with a spy on the quarterback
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
  LLB:
    - cover: L2
      cushion: 0
  MLB:
    - step: [1, 0.6]
      timeout: 0.3
    - spy
  RLB:
    - cover: R2
      cushion: 0
  LCB:
    - cover: L1
      cushion: 0
  RCB:
    - cover: R1
      cushion: 0
  FS: [zone: deep-middle]
