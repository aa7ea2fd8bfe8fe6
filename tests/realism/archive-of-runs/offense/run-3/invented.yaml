description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - go: [19, 2.5]
    - carry: [-25.5, 10.5]
  OL1: [block: [-1.5, 9.5]]
  OL3: [block]
  OL2: [block]
  WR2: [block: [-10, 0]]
  RB:
    - go: [11, 0.5]
    - block: [12, 4]
  WR3: [route: {path: [[2.5, -5.5], [5.5, 22]]}]
  WR1: [block]
