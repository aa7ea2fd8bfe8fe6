description: Two linebackers come, in front of three deep
family: blitz
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB: [zone: hole]
  MLB: [rush: 1]
  RLB: [rush: 3]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  FS: [zone: deep-middle]
