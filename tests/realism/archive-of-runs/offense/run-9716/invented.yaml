description: A pitch to WR, outside left
tags: [outside, invented]
players:
  QB: [pitch: WR]
  OL1: [pull: [-4.5, 3]]
  OL2: [{block, man: right-end}]
  TE1: [wait]
  FB:
    - shift: [21, -2.5]
    - protect: right
  WR:
    - wait: 0.4
    - take: [-14.5, -4]
    - go: [-10, 1.5]
    - carry: [-7.5, 0.5]
  TE2: [route: {path: [[27, -6]]}]
  TE3: [{block, man: right-safety}]
