description: A pass with 4 out, led by FB at 13.5 yards on the left
tags: [middle, invented]
players:
  QB:
    - drop: 8.5
    - wait: {any: [{time: 2.3}, {pressure: 4.5}]}
    - throw: any
  OL1: [protect]
  OL2: [protect: left]
  TE1: [route: {path: [[-17.5, 35], [-30, 39.5]]}]
  WR2: [route: {path: [[15.5, 1.5], [-29.5, 24], [-30, 40]]}]
  TE2: [protect]
  WR1:
    - {protect, timeout: 0.7}
    - route: {path: [[28, 20]]}
  FB: [route: {path: [[-30, 13.5]]}]
