description: A pitch to WR1, outside right
tags: [outside, invented]
players:
  QB: [pitch: WR1]
  OL1: [protect: right]
  OL2: [block: [-9, 6.5]]
  S: [route: {path: [[-11, -2.5], [-4.5, -1]]}]
  WR1:
    - wait: 0.4
    - take: [-8.5, -3]
    - go: [-19.5, 0]
    - carry: [20.5, 10]
  WR3: [route: {path: [[30, 14.5]], settle: true}]
  RB: [route: {path: [[-23.5, 1.5]]}]
  WR2: [block: [19, 2.5]]
