description: A pass with 2 out, led by WR1 at 32 yards on the left
tags: [deep, invented]
players:
  QB:
    - {go: [3.5, -13.5], settle: true}
    - wait: {any: [{time: 0.3}, {pressure: 3.5}]}
    - throw: any
  OL1: [protect]
  OL2: [protect: left]
  WR1:
    - {protect, timeout: 1}
    - route: {path: [[-22.5, 32]]}
  RB: [wait]
  S: [protect: left]
  WR2: [protect]
  FB: [route: {path: [[30, 1.5], [29, 4.5]], settle: true}]
