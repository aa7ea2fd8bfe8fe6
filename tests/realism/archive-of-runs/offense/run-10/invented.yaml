description: A keeper by QB, inside right
tags: [inside, invented]
players:
  QB:
    - go: [-1.5, -2]
    - carry: [2.5, 2]
  OL1: [block: [-6.5, 2]]
  OL3: [block]
  OL2: [block]
  RB1: [block]
  S:
    - {protect, timeout: 0.2}
    - route: {path: [[25, 7], [-5, 15.5]]}
  RB2: [route: {path: [[21, 31], [30, 60]]}]
  TE: [block: [12.5, -3]]
