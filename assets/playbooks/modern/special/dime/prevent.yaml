description: Nobody gets behind us
tags: [prevent]
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB:
    - line-up: 12
    - zone: {at: [0, 18], radius: 14}
  LCB:
    - line-up: 15
    - zone: {at: [-18, 32], radius: 12, deep: true}
  NB:
    - line-up: 15
    - zone: {at: [0, 30], radius: 12, deep: true}
  RCB:
    - line-up: 15
    - zone: {at: [18, 32], radius: 12, deep: true}
  LS:
    - line-up: 28
    - zone: {at: [-9, 42], radius: 16, deep: true}
  RS:
    - line-up: 28
    - zone: {at: [9, 42], radius: 16, deep: true}
