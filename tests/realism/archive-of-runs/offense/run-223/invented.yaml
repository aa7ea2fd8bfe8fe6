description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - go: [-3, 2]
    - carry: [-4, 9.5]
  OL1:
    - {protect, timeout: 0.6}
    - block
  OL3: [block]
  OL2: [block: [0, 3.5]]
  TE:
    - {protect, timeout: 0.2}
    - block
  WR: [route: {path: [[30, 19], [19, 53.5]]}]
  RB: [route: {path: [[30, 25]], settle: true}]
  LB: [route: {path: [[28.5, 19.5], [-16, 15]]}]
