description: A pass with 3 out, led by WR2 at 45.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - drop: 6
    - wait: {any: [{time: 1.9}, {pressure: 8}]}
    - throw: WR2
  OL1: [protect]
  OL3: [protect: right]
  OL2: [protect]
  WR1:
    - wait: 0.9
    - route: {path: [[-30, 1.5], [-23.5, 11.5]]}
  RB: [route: {path: [[30, 13.5], [-7.5, 46.5]]}]
  WR2: [route: {path: [[-18.5, 29], [-30, 40], [15, 45.5]]}]
  CB: [block: [-21, 1.5]]
