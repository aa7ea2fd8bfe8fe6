description: Both linebackers come from the right, in front of three deep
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
  LLB: [rush: 1]
  RLB: [rush: 3]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  LS: [zone: deep-middle]
  RS: [zone: right-hook]
