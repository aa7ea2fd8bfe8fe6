description: A pass with 4 out, led by WR1 at 22 yards on the left
tags: [deep, invented]
players:
  QB:
    - {go: [-10.5, -11], settle: true}
    - wait: {any: [{time: 2.8}, {pressure: 1.5}]}
    - throw: WR1
  OL1: [protect: left]
  OL2: [protect]
  WR3: [route: {path: [[22.5, -4.5], [30, 30], [-15, 56]]}]
  RB:
    - wait: 1.7
    - route: {path: [[30, 6.5], [20, 6]]}
  WR1: [route: {path: [[-15, 22]], settle: true}]
  WR2: [protect: right]
  WR4: [route: {path: [[30, 17.5], [13.5, 48]]}]
