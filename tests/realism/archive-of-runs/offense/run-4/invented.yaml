description: A hand-off to RB2, outside right
tags: [outside, invented]
players:
  QB: [hand-off: RB2]
  OL1: [block]
  OL3: [block: [13.5, 9]]
  OL2: [block]
  WR: [wait]
  RB2:
    - take: [-4.5, -2]
    - carry: [16, 9]
  TE:
    - {protect, timeout: 0.8}
    - route: {path: [[3.5, 7], [-30, 3]]}
  RB1:
    - go: [-21.5, 2]
    - block: [-27, 10.5]
