description: Man under one deep safety
family: man
players:
  LE: [rush: -2]
  NT: [rush]
  RE: [rush: 2]
  MLB: [cover: L2]
  LCB:
    - cover: L1
      cushion: 4.5
  RCB:
    - cover: R1
      cushion: 4.5
  LS: [zone: deep-middle]
  RS: [cover: R2]
