description: A keeper by QB, inside left
tags: [inside, invented]
players:
  QB:
    - go: [-1.5, -0.5]
    - carry: [-2, 12]
  OL1:
    - {protect, timeout: 0.4}
    - block
  OL2: [protect: left]
  WR1: [block]
  RB1: [route: {path: [[-24, 25], [-23.5, 30.5], [-30, 59.5]]}]
  WR2: [block]
  RB2: [route: {path: [[19, -1.5], [-13.5, 27], [-30, 24]]}]
  TE: [block]
