description: A pass with 2 out, led by TE2 at 35 yards on the left
tags: [deep, invented]
players:
  QB:
    - drop: 2
    - wait: {any: [{time: 1.4}, {pressure: 6}]}
    - throw: any
  OL1: [block]
  OL3: [block]
  OL2: [block]
  TE1: [protect]
  RB: [route: {path: [[7.5, 2.5], [8.5, 12.5]]}]
  TE2:
    - {protect, timeout: 0.9}
    - route: {path: [[-19.5, 2], [-7, 22], [-30, 35]]}
  TE3:
    - shift: [-23.5, -4.5]
    - protect
