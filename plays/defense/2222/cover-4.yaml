description: Four deep and two under
family: zone
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB: [zone: {at: [-7, 7], radius: 8}]
  RLB: [zone: {at: [7, 7], radius: 8}]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  LS: [zone: left-quarter]
  RS: [zone: right-quarter]
