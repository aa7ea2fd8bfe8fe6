description: A pass with 3 out, led by FB at 20.5 yards on the left
tags: [deep, invented]
players:
  QB:
    - drop: 7
    - pump: TE3
    - wait: {any: [{time: 2.3}, {pressure: 5.5}]}
    - throw: any
  OL1: [protect]
  OL3: [protect: left]
  OL2: [block: [-3.5, 10]]
  TE1: [protect]
  TE2: [route: {path: [[11, -1.5], [30, 14]]}]
  TE3: [route: {path: [[10.5, 2], [5, 24.5]]}]
  FB:
    - {protect, timeout: 0.5}
    - route: {path: [[-13.5, 20.5]]}
