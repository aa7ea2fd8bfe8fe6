description: Two deep, with the linebacker running the middle
family: zone
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB: [zone: {at: [0, 11], radius: 8}]
  LCB:
    - line-up: 4.5
    - zone: left-flat
  NB: [zone: right-hook]
  RCB:
    - line-up: 4.5
    - zone: right-flat
  LS: [zone: left-half]
  RS: [zone: right-half]
