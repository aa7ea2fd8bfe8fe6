description: A delayed keeper by QB, outside right
tags: [outside, draw, invented]
players:
  QB:
    - wait: 0.2
    - go: [1.5, -1.5]
    - carry: [29, 0]
  OL1: [protect: left]
  OL2: [{block, man: right-backer}]
  WR1: [wait]
  RB: [wait]
  WR3:
    - shift: [-22, -1.5]
    - block
  WR2: [route: {path: [[-30, 30.5], [-30, 45]]}]
  S: [block]
