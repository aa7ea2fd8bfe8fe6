description: A pass with 3 out, led by TE at 46 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 5
    - wait: {any: [{time: 2.1}, {pressure: 3.5}]}
    - throw: any
  OL1: [block: [-14, 0.5]]
  OL2: [block: [0.5, 0.5]]
  CB: [wait]
  WR2: [route: {path: [[-15, 27.5]]}]
  TE: [route: {path: [[-0.5, 11.5], [14, 46]]}]
  WR3: [block: [13, 3.5]]
  WR1:
    - wait: 0.6
    - route: {path: [[-30, 4], [-30, 38.5]], settle: true}
