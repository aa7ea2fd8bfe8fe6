description: A pitch to WR, outside right
tags: [outside, invented]
players:
  QB: [pitch: WR]
  OL1: [pull: [2.5, 8]]
  OL2: [pull: [9.5, 2]]
  RB2: [wait]
  TE2: [route: {path: [[-20.5, 16.5], [-28, 10]]}]
  TE1: [block]
  WR:
    - take: [10, -5]
    - carry: [20, -3]
  RB1: [protect]
