description: Two deep and four under
family: zone
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [zone: left-hook]
  RLB: [zone: right-hook]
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
