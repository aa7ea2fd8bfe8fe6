description: A pass with 3 out, led by TE2 at 5.5 yards on the right
tags: [quick, invented]
players:
  QB:
    - {drop: 8.5, until: {any: [{time: 3.6}, {pressure: 4}]}}
    - wait: {any: [{time: 3.6}, {pressure: 4}]}
    - throw: any
  OL1: [protect]
  OL2: [protect]
  TE2: [route: {path: [[18, 5.5]]}]
  RB:
    - route: {path: [[11.5, 35]]}
      branches: [{when: {time: 1.3, covered: under}, route: {path: [[-12.5, 12.5]]}}]
  WR: [route: {path: [[16, -2], [12, 18]], settle: true}]
  TE3: [block: [17.5, 4.5]]
  TE1:
    - shift: [1.5, -1.5]
    - protect
