description: A pitch to WR2, outside right
tags: [outside, invented]
players:
  QB: [pitch: WR2]
  OL1: [pull: [8.5, 0.5]]
  OL2: [pull: [7.5, 2.5]]
  FB: [block]
  WR1: [route: {path: [[-19.5, 11], [-30, 23]], settle: true}]
  WR2:
    - wait: 0.1
    - take: [6.5, -3.5]
    - carry: [17, 12]
  TE2: [block: [-30, 9]]
  TE1: [block]
