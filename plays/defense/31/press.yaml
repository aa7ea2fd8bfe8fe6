description: Tight man, with the right safety deep
family: man
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  NT: [rush]
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  MLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 0
  RCB:
    - cover: R1
      cushion: 0
  LS:
    - cover: L2
      cushion: 0
  RS: [zone: deep-middle]
