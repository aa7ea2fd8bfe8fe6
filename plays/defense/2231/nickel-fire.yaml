description: The nickel and a linebacker come, in front of three deep
family: blitz
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  LLB: [rush: -3]
  RLB: [zone: hole]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  NB: [rush: -1]
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  FS: [zone: deep-middle]
