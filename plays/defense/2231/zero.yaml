description: Both linebackers come off the edges, with no deep help
family: blitz
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB: [rush: -3]
  RLB: [rush: 3]
  LCB:
    - cover: L1
      cushion: 2
  NB: [cover: L2]
  RCB:
    - cover: R1
      cushion: 2
  FS: [cover: R2]
