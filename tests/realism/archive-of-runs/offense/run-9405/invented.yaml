description: A pitch to WR1, outside right
tags: [outside, invented]
players:
  QB:
    - fake: WR2
    - pitch: WR1
  OL3: [block: [12.5, -1]]
  OL2: [block]
  OL1: [block]
  WR1:
    - take: [8.5, -7.5]
    - carry: [29, -1.5]
  TE2:
    - motion: [-7.5, -7.5]
    - route: {path: [[20.5, 5.5], [30, -2.5]]}
  TE1: [route: {path: [[-18, -6], [24.5, -2]]}]
  WR2:
    - take: [-0.5, -4.5]
    - carry: [-12, 4]
