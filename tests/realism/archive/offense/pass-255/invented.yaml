description: A pass with 4 out, led by FB at 39 yards on the left
tags: [deep, invented]
players:
  QB:
    - {drop: 8, until: {any: [{time: 3}, {pressure: 2.5}]}}
    - wait: {any: [{time: 3}, {pressure: 2.5}]}
    - throw: any
  OL1: [block: [-17.5, 2]]
  OL3: [block]
  OL2: [block: [6.5, 10]]
  TE:
    - {protect, timeout: 0.8}
    - route: {path: [[-17, 5.5], [-27, 43]]}
  FB: [route: {path: [[-1, 15], [-30, 38], [-4.5, 39]]}]
  WR2: [route: {path: [[18, 23], [5, 27], [30, 45.5]]}]
  WR1: [route: {path: [[-30, 7], [-30, 12]]}]
