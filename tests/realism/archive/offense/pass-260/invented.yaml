description: A pass with 4 out, led by TE2 at 45 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 17.5
    - wait: {any: [{time: 1.3}, {pressure: 1}]}
    - throw: any
  OL1: [protect]
  OL2: [protect]
  FB: [protect: right]
  TE1: [route: {path: [[22, 21.5], [30, 23.5], [30, 32]], settle: true}]
  RB: [route: {path: [[30, -1.5], [4, -8], [30, -5.5]]}]
  WR:
    - wait: 1.1
    - route: {path: [[-27.5, 22.5]]}
  TE2: [route: {path: [[23, 35], [8.5, 45]], settle: true}]
