description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - go: [-7.5, -3.5]
    - carry: [-29, 6]
  OL1: [protect: left]
  OL2:
    - {protect, timeout: 0.9}
    - block
  WR:
    - go: [22, 3]
    - block: [28.5, 3]
  TE1: [protect]
  TE2: [block: [20.5, 1.5]]
  RB1: [wait]
  RB2: [wait]
