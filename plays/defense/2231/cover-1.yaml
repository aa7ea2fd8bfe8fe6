description: Man under one deep safety, with the nickel in the hole
family: man
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [cover: L2]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 4.5
  NB:
    - step: [0, 1]
      timeout: 0.3
    - zone: hole
  RCB:
    - cover: R1
      cushion: 4.5
  FS: [zone: deep-middle]
