description: Both linebackers come from the right, in front of two deep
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
  LCB: [zone: left-curl]
  RCB: [zone: right-curl]
  LS: [zone: left-half]
  RS: [zone: right-half]
