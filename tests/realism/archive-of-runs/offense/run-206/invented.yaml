description: A keeper by QB, outside right
tags: [outside, invented]
players:
  QB:
    - go: [-8.5, 1]
    - carry: [12, 4]
  OL1: [block: [-5.5, 5]]
  OL2: [protect: right]
  WR:
    - go: [14.5, -0.5]
    - block: [10.5, 9.5]
  RB:
    - go: [21.5, 0]
    - block: [20.5, 3.5]
  TE: [wait]
  CB2: [route: {path: [[13, 0], [-30, -2]]}]
  CB1:
    - go: [-20, 3]
    - block: [-20, 3.5]
