description: A pass with 4 out, led by WR2 at 32.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [9.5, -6.5], settle: true}
    - wait: {any: [{time: 1.6}, {pressure: 2.5}]}
    - throw: WR2
  OL1: [protect: left]
  OL3: [protect]
  OL2: [protect]
  WR2: [route: {path: [[21, 1], [5, 32.5]]}]
  WR1: [route: {path: [[-30, 14]]}]
  TE: [route: {path: [[-30, 35], [-30, 57]]}]
  S:
    - wait: 0.3
    - route: {path: [[27, 0.5], [30, 2]], settle: true}
