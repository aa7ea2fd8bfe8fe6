description: Two deep and four under
family: zone
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [zone: {at: [-6, 5.5], radius: 8}]
  RLB: [zone: {at: [6, 5.5], radius: 8}]
  LCB:
    - step: [-1, -0.5]
      timeout: 0.3
    - zone: left-flat
  RCB:
    - step: [1, -0.5]
      timeout: 0.3
    - zone: right-flat
  LS: [zone: left-half]
  RS: [zone: right-half]
