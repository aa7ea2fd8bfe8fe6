description: Both outside linebackers come, under one deep safety
family: blitz
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  LLB: [rush: -3]
  MLB: [cover: L2]
  RLB: [rush: 3]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - cover: L1
      cushion: 2
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - cover: R1
      cushion: 2
  FS: [zone: deep-middle]
