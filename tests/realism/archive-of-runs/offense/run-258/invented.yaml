description: A keeper by QB, inside right
tags: [inside, invented]
players:
  QB: [carry: [1, -4]]
  OL3: [block: [-5, 7]]
  OL2: [block]
  OL1: [block]
  TE1:
    - {protect, timeout: 0.4}
    - block
  CB: [route: {path: [[9.5, 6], [28.5, -2]]}]
  WR:
    - {protect, timeout: 0.5}
    - block
  TE2: [wait]
