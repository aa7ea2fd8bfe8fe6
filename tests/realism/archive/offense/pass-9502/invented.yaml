description: A pass with 3 out, led by WR2 at 18 yards on the left
tags: [middle, invented]
players:
  QB:
    - drop: 5.5
    - wait: {any: [{time: 1.4}, {pressure: 3.5}]}
    - throw: any
  OL1: [protect: left]
  OL2: [protect: left]
  WR3:
    - shift: [-7.5, -4]
    - route: {path: [[-25, 5.5], [-13.5, 27.5]]}
  WR2: [route: {path: [[-24, 7], [-30, 18]]}]
  CB: [protect]
  WR1: [protect]
  RB:
    - route: {path: [[14.5, 35]]}
      branches: [{when: {time: 1.5, covered: inside}, route: {path: [[30, 8]]}}]
