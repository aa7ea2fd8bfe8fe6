description: A pass with 3 out, led by WR1 at 18.5 yards on the right
tags: [middle, invented]
players:
  QB:
    - {go: [7, -8.5], settle: true, until: {any: [{time: 2.2}, {pressure: 5}]}}
    - wait: {any: [{time: 2.2}, {pressure: 5}]}
    - throw: any
  OL1: [protect]
  OL3: [protect: right]
  OL2: [protect]
  TE: [route: {path: [[-27.5, 4.5]]}]
  S: [wait]
  WR1: [route: {path: [[22.5, 18.5]], settle: true}]
  WR2:
    - {protect, timeout: 0.3}
    - route: {path: [[-13, -1], [10.5, 7.5]]}
