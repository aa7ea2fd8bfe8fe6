description: A pass with 4 out, led by WR at 18 yards on the left
tags: [middle, invented]
players:
  QB:
    - {go: [0, -8], settle: true}
    - wait: 2.2
    - progression: [WR]
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  S:
    - route: {path: [[30, 7], [10, 43]]}
      branches: [{when: {time: 1.5, covered: inside}, route: {path: [[-11, 18]]}}]
  RB1:
    - {protect, timeout: 0.3}
    - route: {path: [[12.5, 19], [30, 18.5], [30, 52.5]]}
  RB2:
    - motion: [29, -1]
    - route: {path: [[30, 5], [29, 9.5]]}
  WR: [route: {path: [[-26, -2], [-30, 8], [-9.5, 18]]}]
