description: A pass with 3 out, led by RB1 at 9 yards on the left
tags: [middle, invented]
players:
  QB:
    - wait: {any: [{time: 1.6}, {pressure: 2}]}
    - throw: any
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  WR2: [route: {path: [[11, 35]]}]
  WR1: [route: {path: [[-11.5, 6.5]]}]
  RB2: [block: [30, 8.5]]
  RB1: [route: {path: [[-30, 5], [-30, 9]]}]
