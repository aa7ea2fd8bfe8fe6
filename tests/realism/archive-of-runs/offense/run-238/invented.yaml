description: A delayed keeper by QB, inside left
tags: [inside, draw, invented]
players:
  QB:
    - wait: 0.5
    - go: [1.5, -3]
    - carry: [-0.5, -0.5]
  OL1: [block: [2.5, 11]]
  OL4: [block]
  OL3: [block: [4, 10]]
  OL2:
    - {protect, timeout: 0.3}
    - block
  WR2: [route: {path: [[-11.5, -4.5], [-30, 6.5]], settle: true}]
  TE:
    - {protect, timeout: 0.1}
    - route: {path: [[30, 6.5]]}
  WR1: [wait]
