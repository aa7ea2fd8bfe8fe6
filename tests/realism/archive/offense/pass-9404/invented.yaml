description: A pass with 5 out, led by RB3 at 35 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 9
    - wait: {any: [{time: 1.7}, {pressure: 2.5}]}
    - throw: any
  OL1: [block]
  OL2: [block: [4, 3.5]]
  WR: [route: {path: [[-21, 5.5], [-21, 17]]}]
  RB1: [route: {path: [[-26.5, 7], [-30, 29.5]]}]
  RB2:
    - wait: 1.6
    - route: {path: [[20, 11.5], [30, 15.5]]}
  RB3: [route: {path: [[30, 35]]}]
  CB:
    - motion: [-3.5, -1]
    - route: {path: [[13, 9.5], [-30, 9.5]], settle: true}
