description: A pass with 4 out, led by TE2 at -8 yards on the right
tags: [quick, invented]
players:
  QB:
    - drop: 13
    - wait: {any: [{time: 2.7}, {pressure: 6.5}]}
    - throw: any
  OL1: [protect]
  OL3: [protect: right]
  OL2: [protect: right]
  TE1: [route: {path: [[9.5, 26]]}]
  WR1: [route: {path: [[30, 19]]}]
  TE2: [route: {path: [[10.5, 4.5], [-20.5, -3], [19, -8]]}]
  WR2: [route: {path: [[4, 7], [-30, 15.5]], settle: true}]
