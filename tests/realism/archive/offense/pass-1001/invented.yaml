description: A pass with 4 out, led by WR1 at 12 yards on the left
tags: [middle, invented]
players:
  QB:
    - {drop: 9, until: {any: [{time: 2}, {pressure: 2}]}}
    - wait: {any: [{time: 2}, {pressure: 2}]}
    - throw: any
  OL1: [protect: left]
  OL2: [protect: right]
  LB: [route: {path: [[21, 11], [30, 21.5]], settle: true}]
  WR1: [route: {path: [[-23, 12]], settle: true}]
  S:
    - wait: 2.3
    - route: {path: [[30, 0], [30, 11]]}
  RB: [protect: right]
  WR2: [route: {path: [[11.5, 35]]}]
