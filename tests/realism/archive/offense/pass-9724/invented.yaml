description: A pass with 3 out, led by LB at 47 yards on the right
tags: [deep, invented]
players:
  QB:
    - wait: 0.3
    - progression: [LB, WR2]
  OL1: [protect]
  OL3: [protect: right]
  OL2: [protect]
  WR1: [route: {path: [[-1.5, 0.5], [-30, 13.5]]}]
  LB:
    - motion: [-0.5, -2]
    - route: {path: [[26, 16], [3.5, 43.5], [2.5, 47]]}
  S: [protect]
  WR2:
    - wait: 0.1
    - route: {path: [[30, 8], [26, 24.5]]}
