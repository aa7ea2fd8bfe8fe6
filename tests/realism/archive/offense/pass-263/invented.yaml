description: A pass with 2 out, led by TE at 33.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 6
    - wait: {any: [{time: 3.1}, {pressure: 4}]}
    - throw: any
  OL1: [block]
  OL3: [block: [5, -3]]
  OL2: [block]
  TE: [route: {path: [[-6.5, 33], [10.5, 33.5]]}]
  RB: [protect: left]
  WR: [route: {path: [[30, 20]]}]
  FB: [wait]
