description: A pass with 4 out, led by WR2 at 12.5 yards on the right
tags: [middle, invented]
players:
  QB:
    - {go: [18, -5.5], settle: true, until: {any: [{time: 1.3}, {pressure: 2}]}}
    - wait: {any: [{time: 1.3}, {pressure: 2}]}
    - throw: WR2
  OL1: [protect]
  OL3: [protect: right]
  OL2: [protect]
  WR1:
    - wait: 1
    - route: {path: [[-28, 6], [-30, 19.5]]}
  WR3:
    - wait: 2.1
    - route: {path: [[26, 35], [12, 38]]}
  S:
    - wait: 3
    - route: {path: [[-10, 13]], settle: true}
  WR2: [route: {path: [[6.5, 14], [6.5, 13.5], [21.5, 12.5]]}]
