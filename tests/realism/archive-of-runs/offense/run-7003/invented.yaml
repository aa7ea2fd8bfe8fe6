description: A hand-off to WR1, inside left
tags: [inside, invented]
players:
  QB: [hand-off: WR1]
  OL1:
    - {protect, timeout: 0.6}
    - block
  OL3: [block]
  OL2: [block]
  WR1:
    - wait: 0.2
    - take: [0.5, -3.5]
    - carry: [-3.5, 10]
  S:
    - {protect, timeout: 1}
    - route: {path: [[-30, -6]]}
  WR2:
    - route: {path: [[30, 2.5], [30, 1.5], [30, -2.5]], settle: true}
      branches: [{when: blitz, route: {path: [[-19, 11.5]]}}]
  RB:
    - go: [14.5, -0.5]
    - block: [22, 11]
