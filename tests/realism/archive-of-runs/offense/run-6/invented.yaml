description: A hand-off to WR1, outside right
tags: [outside, invented]
players:
  QB: [hand-off: WR1]
  OL1: [block]
  OL4: [block]
  OL3:
    - {protect, timeout: 0.2}
    - block
  WR2: [route: {path: [[30, -6], [30, 2]]}]
  OL2: [block]
  TE: [route: {path: [[30, -4.5], [10, 5.5], [9, -2]], settle: true}]
  WR1:
    - take: [1.5, -2]
    - carry: [22.5, 1]
