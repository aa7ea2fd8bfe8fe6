description: Two deep and three under
family: zone
players:
  LE: [rush: -2]
  NT: [rush]
  RE: [rush: 2]
  MLB: [zone: hole]
  LCB:
    - step: [-1, -0.5]
      timeout: 0.3
    - zone: {at: [-15, 4], radius: 11}
  RCB:
    - step: [1, -0.5]
      timeout: 0.3
    - zone: {at: [15, 4], radius: 11}
  LS: [zone: left-half]
  RS: [zone: right-half]
