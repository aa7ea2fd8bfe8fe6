description: A pass with 3 out, led by WR at 23 yards on the left
tags: [deep, invented]
players:
  QB:
    - {drop: 7, until: {any: [{time: 2}, {pressure: 4.5}]}}
    - wait: {any: [{time: 2}, {pressure: 4.5}]}
    - throw: any
  OL1: [protect]
  OL2: [protect: left]
  CB2:
    - wait: 0.7
    - route: {path: [[-30, 1.5], [-13.5, 10]]}
  TE: [protect: left]
  CB1: [block: [-28, -3]]
  WR: [route: {path: [[-13, 23]]}]
  RB: [route: {path: [[14, 13]]}]
