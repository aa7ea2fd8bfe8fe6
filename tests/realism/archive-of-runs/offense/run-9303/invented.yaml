description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB: [carry: [-29, 5]]
  OL2: [block]
  OL1: [block: [-2, 0.5]]
  OL3: [block]
  RB1:
    - go: [-13.5, 3]
    - block: [-12.5, 13]
  WR:
    - {protect, timeout: 0.7}
    - route: {path: [[29, 6], [24.5, 31]]}
  CB: [route: {path: [[24.5, 27.5], [30, 52]], settle: true}]
  RB2:
    - motion: [29, -10]
    - go: [21, -3]
    - block: [27.5, 1.5]
