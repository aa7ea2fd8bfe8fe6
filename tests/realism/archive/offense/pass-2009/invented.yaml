description: A pass with 4 out, led by RB2 at 46 yards on the left
tags: [deep, invented]
players:
  QB:
    - drop: 7
    - pump: RB2
    - wait: 0.5
    - {progression: [RB2], timeout: 2.1, else: {throw: any}}
  OL1: [protect]
  OL2: [protect]
  WR1: [route: {path: [[6.5, 35], [-4.5, 45]]}]
  WR2: [route: {path: [[3.5, -0.5], [15.5, 9]]}]
  RB2: [route: {path: [[-14, 8.5], [-30, 46]]}]
  TE: [route: {path: [[18, 28.5], [30, 20.5]], settle: true}]
  RB1: [protect: right]
