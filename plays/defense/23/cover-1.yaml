description: Man under one deep safety, with a linebacker in the hole
family: man
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [cover: L2]
  MLB: [zone: hole]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 4.5
  RCB:
    - cover: R1
      cushion: 4.5
  FS: [zone: deep-middle]
