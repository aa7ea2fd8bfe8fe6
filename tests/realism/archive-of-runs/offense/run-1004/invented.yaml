description: A keeper by QB, outside right
tags: [outside, invented]
players:
  QB: [carry: [17, -4]]
  OL1: [protect]
  OL2: [block: [9.5, -3.5]]
  TE1: [block: [-30, 1.5]]
  TE3: [wait]
  RB1:
    - wait: 0.1
    - route: {path: [[-24.5, 14.5]]}
  RB2: [route: {path: [[24, 2], [30, 32]], settle: true}]
  TE2:
    - go: [22, 5]
    - block: [29, 1.5]
