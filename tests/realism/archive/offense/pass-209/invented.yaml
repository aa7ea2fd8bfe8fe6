description: A pass with 4 out, led by WR1 at 21 yards on the left
tags: [deep, invented]
players:
  QB:
    - {drop: 7.5, until: {any: [{time: 1.5}, {pressure: 1}]}}
    - wait: {any: [{time: 1.5}, {pressure: 1}]}
    - throw: WR1
  OL2: [protect: left]
  OL1: [protect: left]
  TE: [wait]
  FB: [route: {path: [[28, 15], [29, 32], [30, 39.5]]}]
  RB: [route: {path: [[-2.5, 23.5], [30, 33]]}]
  WR2:
    - {protect, timeout: 0.6}
    - route: {path: [[21, -5], [1, 29.5]]}
  WR1: [route: {path: [[-15.5, 11.5], [-14, 21]]}]
