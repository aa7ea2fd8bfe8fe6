description: A hand-off to RB, inside right
tags: [inside, invented]
players:
  QB: [hand-off: RB]
  OL1: [block: [0, 11]]
  OL3:
    - {protect, timeout: 0.6}
    - block
  OL2: [block]
  WR1:
    - {protect, timeout: 0.7}
    - route: {path: [[-12.5, 26.5], [-25, 60], [20, 60]]}
  RB:
    - take: [1, -4.5]
    - carry: [2, 5.5]
  FB: [block]
  WR2: [route: {path: [[30, -3]]}]
