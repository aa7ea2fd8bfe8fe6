description: A keeper by QB, outside left
tags: [outside, invented]
players:
  QB:
    - go: [0, 3]
    - carry: [-7.5, 0.5]
  OL1:
    - {protect, timeout: 1.5}
    - block
  OL2:
    - {protect, timeout: 0.5}
    - block
  RB: [route: {path: [[-30, 5], [-30, 16.5]], settle: true}]
  FB: [route: {path: [[20.5, -3.5], [19.5, 18]]}]
  TE1: [pull: [-12, -1]]
  CB: [route: {path: [[30, 4.5], [8.5, -3.5]]}]
  TE2: [route: {path: [[30, -5.5], [19, 5], [20.5, 18]]}]
