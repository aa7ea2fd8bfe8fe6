description: A pass with 4 out, led by WR2 at 10 yards on the right
tags: [middle, invented]
players:
  QB:
    - {drop: 6, until: {any: [{time: 2.1}, {pressure: 2.5}]}}
    - wait: {any: [{time: 2.1}, {pressure: 2.5}]}
    - throw: WR2
  OL1: [protect]
  OL2: [protect]
  RB: [route: {path: [[30, 35], [30, 43]]}]
  TE1: [route: {path: [[-26.5, 4], [-30, 30]]}]
  WR2: [route: {path: [[18, 7.5], [17, 10]]}]
  TE2: [protect]
  WR1: [route: {path: [[-30, 5], [-30, 7]]}]
