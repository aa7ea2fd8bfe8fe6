description: Three deep and three under
family: zone
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [zone: left-curl]
  MLB: [zone: hole]
  RLB: [zone: right-curl]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  FS: [zone: deep-middle]
