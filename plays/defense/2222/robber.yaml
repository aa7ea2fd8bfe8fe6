description: Man under one deep safety, while the other robs the middle
family: man
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  LLB: [cover: L2]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  LS: [zone: deep-middle]
  RS:
    - step: [-0.3, -1]
      timeout: 0.3
    - zone: hole
