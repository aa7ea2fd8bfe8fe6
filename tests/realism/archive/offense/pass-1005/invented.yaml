description: Play-action with 4 out, led by LB at 42.5 yards on the right
tags: [deep, play-action, invented]
players:
  QB:
    - {option: WR, key: left-corner}
    - drop: 8
    - wait: 0.2
    - {progression: [LB, RB1], timeout: 1.6, else: scramble}
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  LB: [route: {path: [[-2.5, 10], [5.5, 27.5], [30, 42.5]]}]
  WR:
    - take: [-1.5, -2]
    - route: {path: [[-13, 5]]}
  RB2: [route: {path: [[28, 0], [-17, 13.5]]}]
  RB1: [route: {path: [[3, 19], [20.5, 34.5], [-3, 54.5]]}]
