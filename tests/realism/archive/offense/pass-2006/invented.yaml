description: A pass with 3 out, led by WR2 at 33.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {drop: 17, until: {any: [{time: 1.8}, {pressure: 1}]}}
    - wait: {any: [{time: 1.8}, {pressure: 1}]}
    - throw: WR2
  OL1: [protect: right]
  OL2: [protect: right]
  WR2: [route: {path: [[17, 7], [30, 33.5]]}]
  LB: [route: {path: [[3.5, 10.5]]}]
  WR1:
    - {protect, timeout: 0.7}
    - route: {path: [[-4, 30.5], [7.5, 45.5]]}
  CB: [block: [-8, 3.5]]
  RB: [protect]
