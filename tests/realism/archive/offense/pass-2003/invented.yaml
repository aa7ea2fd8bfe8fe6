description: A pass with 4 out, led by RB at 9.5 yards on the left
tags: [middle, invented]
players:
  QB:
    - drop: 5
    - pump: WR2
    - wait: 1
    - progression: [RB, WR2, WR1, WR3]
  OL1: [block: [-8, 9]]
  OL3: [block: [2.5, 1.5]]
  OL2: [block]
  WR2: [route: {path: [[-6, 1], [-11.5, 13]]}]
  WR1: [route: {path: [[1.5, 11]]}]
  WR3: [route: {path: [[24, 25]]}]
  RB:
    - wait: 0.5
    - route: {path: [[18, 7.5], [-15.5, 9.5]]}
