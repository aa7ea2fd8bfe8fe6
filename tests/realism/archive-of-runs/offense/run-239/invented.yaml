description: A pitch to WR1, outside left
tags: [outside, invented]
players:
  QB: [pitch: WR1]
  OL1:
    - go: [-12.5, 2.5]
    - block: [-13, 3]
  OL2:
    - go: [-8, 5]
    - block: [-16, -0.5]
  WR3: [route: {path: [[30, 21], [30, 55]]}]
  WR2: [route: {path: [[18, 16.5], [-27, 14], [-27, 18.5]], settle: true}]
  TE1:
    - go: [10.5, -5]
    - block: [4.5, 1]
  WR1:
    - take: [-7, -3]
    - carry: [-29, 12]
  TE2: [block]
