description: A pass with 5 out, led by WR2 at 32.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [-17, -16.5], settle: true, until: {any: [{time: 2.1}, {pressure: 5.5}]}}
    - wait: {any: [{time: 2.1}, {pressure: 5.5}]}
    - throw: WR2
  OL1: [protect]
  OL2: [protect: right]
  TE: [route: {path: [[30, -5], [30, 5]]}]
  WR2:
    - {protect, timeout: 0.8}
    - route: {path: [[-23.5, 22], [21.5, 32.5]], settle: true}
  WR3:
    - {protect, timeout: 0.6}
    - route: {path: [[30, 4.5], [30, 27]]}
  LB: [route: {path: [[17, -2], [30, 1]]}]
  WR1: [route: {path: [[23.5, -4.5], [3, 14], [-20.5, 25.5]], settle: true}]
