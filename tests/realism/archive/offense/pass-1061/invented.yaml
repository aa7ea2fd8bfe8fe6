description: A pass with 5 out, led by WR at 40 yards on the left
tags: [deep, invented]
players:
  QB:
    - {drop: 8, until: {any: [{time: 2.7}, {pressure: 4}]}}
    - wait: {any: [{time: 2.7}, {pressure: 4}]}
    - throw: WR
  OL1: [protect]
  OL2: [protect: right]
  TE:
    - wait: 0.8
    - route: {path: [[12, 6], [25, 18.5], [11.5, 17.5]]}
  WR:
    - route: {path: [[11, 27], [-18.5, 40]]}
      branches: [{when: {time: 0.6, covered: under}, route: {path: [[-8, 12]]}}]
  CB:
    - wait: 0.8
    - route: {path: [[17, -0.5]]}
  LB1: [route: {path: [[-30, -6], [-30, -8], [-30, 15]], settle: true}]
  LB2:
    - wait: 1.4
    - route: {path: [[30, 29.5]]}
