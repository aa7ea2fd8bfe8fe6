description: A pass with 4 out, led by WR2 at 34 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 8.5
    - wait: {any: [{time: 1.3}, {pressure: 3}]}
    - throw: WR2
  OL1: [protect: right]
  OL2: [protect]
  RB: [route: {path: [[-30, -6], [14, 12.5]]}]
  TE: [route: {path: [[-30, -6], [-19.5, 1], [-10, -1.5]]}]
  WR2:
    - motion: [-0.5, -1.5]
    - route: {path: [[21.5, 13], [-1, 23], [22, 34]]}
  WR1: [protect]
  LB:
    - wait: 0.5
    - route: {path: [[3.5, 31.5], [30, 33.5]]}
