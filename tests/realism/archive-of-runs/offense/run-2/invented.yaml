description: A keeper by QB, outside right
tags: [outside, invented]
players:
  QB:
    - go: [-23.5, 0.5]
    - carry: [6.5, 2]
  OL1: [block]
  OL3: [block]
  OL2: [block]
  WR1:
    - wait: 0.8
    - route: {path: [[29.5, 16], [17, 31.5]]}
  TE: [wait]
  WR2:
    - wait: 1.5
    - route: {path: [[30, 7], [22.5, 46.5]]}
  RB: [wait]
