description: A pass with 3 out, led by RB at 38 yards on the left
tags: [deep, invented]
players:
  QB:
    - drop: 8
    - wait: {any: [{time: 2.3}, {pressure: 2.5}]}
    - throw: RB
  OL1: [protect]
  OL3: [block]
  OL2: [protect: right]
  WR: [protect: left]
  FB: [route: {path: [[-18, 15], [18.5, 42]]}]
  CB: [route: {path: [[-19.5, -0.5], [-30, 8.5]]}]
  RB:
    - wait: 0.2
    - route: {path: [[14.5, 5.5], [-30, 38]]}
