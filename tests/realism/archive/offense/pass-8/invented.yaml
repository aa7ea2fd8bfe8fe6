description: A pass with 2 out, led by WR2 at 59.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [2.5, -8.5], settle: true}
    - wait: {any: [{time: 1.5}, {pressure: 2}]}
    - throw: WR2
  OL1: [protect: left]
  OL2: [protect]
  WR2: [route: {path: [[21, 28], [30, 59.5]]}]
  RB: [protect: left]
  S2: [wait]
  WR1: [protect: left]
  S1: [route: {path: [[-30, 3.5], [-8.5, 11.5]]}]
