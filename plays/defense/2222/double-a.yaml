description: Both linebackers come up the middle, with no deep help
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
  LLB: [rush]
  RLB: [rush]
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  LS: [cover: L2]
  RS: [cover: R2]
