description: A delayed keeper by QB, outside left
tags: [outside, draw, invented]
players:
  QB:
    - drop: 5.5
    - wait: 0.4
    - go: [-4, 3]
    - carry: [-29, 12]
  OL1: [block]
  OL4: [block: [-1.5, -1]]
  OL3: [block]
  OL2: [block: [-5, -3]]
  RB: [block: [11, -3]]
  WR: [block]
  TE: [route: {path: [[-6, 14]], settle: true}]
