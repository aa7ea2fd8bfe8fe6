description: A pass with 5 out, led by WR3 at 20 yards on the left
tags: [deep, invented]
players:
  QB:
    - wait: {any: [{time: 1.7}, {pressure: 2}]}
    - throw: any
  OL1: [protect]
  OL2: [protect]
  TE1:
    - wait: 2.1
    - route: {path: [[3, 23.5], [1, 33]]}
  WR1: [route: {path: [[10.5, -1], [18.5, 5]]}]
  TE2:
    - route: {path: [[27, 23.5], [30, 36], [-9, 37]]}
      branches: [{when: {time: 1.4, covered: under}, route: {path: [[10, 7]]}}]
  WR2:
    - motion: [3.5, -1]
    - route: {path: [[10.5, 7], [30, 47]]}
  WR3: [route: {path: [[-19, 20]]}]
