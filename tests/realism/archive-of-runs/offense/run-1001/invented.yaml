description: A pitch to WR3, outside left
tags: [outside, invented]
players:
  QB: [pitch: WR3]
  OL1:
    - go: [-3.5, -1]
    - block: [-7, 5.5]
  OL2:
    - go: [-3, 2.5]
    - block: [-2.5, 5]
  RB2: [block]
  WR3:
    - take: [-5.5, -3.5]
    - carry: [-6, 12]
  WR1: [route: {path: [[-30, 10], [-30, 5]]}]
  WR2: [route: {path: [[-29, 13.5], [-28.5, 53.5]]}]
  RB1: [route: {path: [[-30, 0]]}]
