description: A hand-off to RB, outside right
tags: [outside, invented]
players:
  QB: [hand-off: RB]
  OL1: [block]
  OL3: [block]
  OL2: [block]
  WR3: [block]
  WR1: [route: {path: [[-30, 4.5], [-30, 22.5]]}]
  WR2: [route: {path: [[-30, 20.5], [-18.5, 35], [-13, 60]], settle: true}]
  RB:
    - take: [1.5, -1]
    - carry: [18, 2]
