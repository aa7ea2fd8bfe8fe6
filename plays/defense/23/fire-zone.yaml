description: Two linebackers come, and the secondary rolls to two deep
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
  LLB: [zone: left-curl]
  MLB: [rush: 1]
  RLB: [rush: 3]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-half
  RCB: [zone: right-curl]
  FS: [zone: right-half]
