description: A pass with 3 out, led by RB at 40 yards on the right
tags: [deep, invented]
players:
  QB:
    - wait: {any: [{time: 1.9}, {pressure: 4.5}]}
    - throw: any
  OL1: [protect: right]
  OL2: [protect]
  RB:
    - wait: 0.1
    - route: {path: [[30, 1.5], [30, 31], [30, 40]], settle: true}
  WR: [route: {path: [[-4, 3.5], [-30, 36.5]]}]
  TE1: [protect]
  TE3: [block: [1, 3]]
  TE2: [route: {path: [[-30, 2], [-30, 19.5], [-30, 59.5]]}]
