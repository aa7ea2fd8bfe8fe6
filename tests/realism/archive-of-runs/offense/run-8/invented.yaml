description: A keeper by QB, inside left
tags: [inside, invented]
players:
  QB:
    - go: [-3, 3]
    - carry: [-1.5, -1.5]
  OL1: [block]
  OL3: [block]
  OL2: [block]
  WR1: [block]
  WR2: [block: [15, 1.5]]
  RB:
    - go: [-0.5, -3]
    - block: [1.5, 1.5]
  TE: [route: {path: [[27.5, -6], [30, 8], [30, 12]]}]
