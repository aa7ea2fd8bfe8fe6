description: A keeper by QB, outside right
tags: [outside, invented]
players:
  QB:
    - go: [0, -2.5]
    - carry: [5, 12]
  OL1: [block: [1.5, 1]]
  OL2: [block]
  WR2: [block]
  FB:
    - go: [18, -2]
    - block: [15.5, 10.5]
  S: [route: {path: [[-30, 5], [-30, 33], [-3, 60]]}]
  TE:
    - go: [0.5, 5]
    - block: [0.5, 15]
  WR1: [wait]
