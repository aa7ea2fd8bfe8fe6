description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - go: [-10, 2]
    - carry: [-5.5, 2.5]
  OL2: [block]
  OL1: [block]
  OL3: [block]
  WR1:
    - go: [-22, -1.5]
    - block: [-14.5, 15]
  WR2: [route: {path: [[-5, 2.5], [-30, 9.5]]}]
  WR3: [wait]
  S:
    - wait: 1.4
    - route: {path: [[30, 13], [-15, 17.5]]}
