description: A pass with 4 out, led by WR2 at 24 yards on the left
tags: [deep, invented]
players:
  QB:
    - wait: {any: [{time: 2.3}, {pressure: 3.5}]}
    - throw: any
  OL1: [protect: left]
  OL3: [protect: right]
  OL2: [protect]
  WR2:
    - {protect, timeout: 0.4}
    - route: {path: [[-24, 24]], settle: true}
  S: [route: {path: [[7.5, 9], [-30, 16.5]]}]
  WR1: [route: {path: [[-5.5, 5.5], [-30, 15.5], [-30, 19.5]]}]
  RB: [route: {path: [[-5, 11], [-9.5, 51]]}]
