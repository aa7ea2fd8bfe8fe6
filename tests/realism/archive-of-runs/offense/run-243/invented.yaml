description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - fake: RB1
    - go: [-7.5, -3]
    - carry: [-23, 8]
  OL1: [protect: left]
  OL3: [protect]
  OL2:
    - {protect, timeout: 2.5}
    - block
  TE1: [protect: left]
  TE2: [block: [15.5, -3]]
  RB2: [route: {path: [[16, 9.5], [-14, 7.5]]}]
  RB1:
    - take: [-4, -5]
    - carry: [12, 0]
