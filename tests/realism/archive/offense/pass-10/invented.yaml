description: A pass with 4 out, led by WR1 at 6.5 yards on the left
tags: [quick, invented]
players:
  QB:
    - go: [-6, -10]
    - wait: 0.2
    - progression: [WR1, RB, TE]
  OL1: [protect: right]
  OL2: [protect: right]
  WR2:
    - wait: 2.6
    - route: {path: [[29.5, -2], [30, 7.5]]}
  S: [protect: left]
  RB: [route: {path: [[-30, 0.5], [-17.5, -2.5]]}]
  WR1: [route: {path: [[-4.5, 3], [-9, 6.5]]}]
  TE:
    - wait: 1.2
    - route: {path: [[25.5, -6], [-5, -0.5]]}
