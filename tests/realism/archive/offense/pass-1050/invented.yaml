description: A pass with 5 out, led by TE1 at 28.5 yards on the left
tags: [deep, invented]
players:
  QB:
    - drop: 6
    - progression: [TE1, TE2, LB]
  OL1: [protect: right]
  OL2: [protect]
  LB: [route: {path: [[-28, 9], [-27, 18.5], [-26.5, 51.5]]}]
  TE2: [route: {path: [[30, -6], [30, 8.5], [-0.5, 16.5]]}]
  TE1: [route: {path: [[-8.5, 11], [-17, 28.5]]}]
  RB: [route: {path: [[-30, 33.5]], settle: true}]
  TE3: [route: {path: [[30, 25], [14, 59.5]]}]
