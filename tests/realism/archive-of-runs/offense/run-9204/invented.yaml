description: A pitch to TE3, outside right
tags: [outside, invented]
players:
  QB: [pitch: TE3]
  OL1: [{block, man: left-corner}]
  OL2: [block: [19, 1]]
  WR: [route: {path: [[-18, 14.5], [-29.5, 18]]}]
  TE3:
    - take: [10.5, -4]
    - go: [28, 3]
    - carry: [29, -0.5]
  S: [route: {path: [[-22, 25.5], [1, 33.5], [30, 25.5]], settle: true}]
  TE2: [block]
  TE1:
    - {protect, timeout: 0.6}
    - block
